package hangman.desktop.gallery;

import com.formdev.flatlaf.icons.FlatSearchIcon;
import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.drawing.DrawingIcon;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.play.gallery.ListCard;
import javax.swing.JButton;
import javax.swing.JLabel;

/** One card of the gallery: its picture, title and size, and a magnifier for the mouse. */
final class CardButton extends JButton {
  static final int WIDTH_NEEDED = 136;
  private static final int COVER = 56;

  final ListCard card;

  CardButton(ListCard card, String shelfHeading, boolean chosen, Runnable choose, Runnable look) {
    this.card = card;
    Ui.styled(Ui.wire(this, "gallery.choose", choose), chosen ? "card chosen" : "card");
    setText("");
    setName("gallery.card." + card.id());
    String size = card.size() == 0 ? "" : Messages.count("gallery.size", card.size());
    getAccessibleContext().setAccessibleName(card.title());
    getAccessibleContext().setAccessibleDescription((shelfHeading + " " + size).strip());

    JButton magnifier =
        Ui.styled(Ui.named(Ui.button("gallery.look", look), "gallery.look"), "corner");
    magnifier.setName("gallery.look." + card.id());
    magnifier.setToolTipText(magnifier.getText());
    magnifier.setText("");
    magnifier.setIcon(new FlatSearchIcon());
    magnifier.setFocusable(false);
    // A title takes the room of a size that is not shown, since a full name is long.
    Note title = new Note("gallery.name", size.isEmpty() ? 3 : 2, CENTER, "strong");
    title.setText(card.title());

    setLayout(Ui.grid("insets 6 3 2 3, wrap, fillx, gap 0 0", "[fill]"));
    add(magnifier, "pos null 0 container.x2 null");
    add(new JLabel(new DrawingIcon(card.cover(), UIScale.scale(COVER))));
    add(title, "wmin 0");
    if (!size.isEmpty()) {
      add(Ui.label(size, "small muted"), "growx 0, align center");
    }
  }
}
