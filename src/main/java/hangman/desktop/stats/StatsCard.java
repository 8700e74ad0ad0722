package hangman.desktop.stats;

import hangman.desktop.kit.Note;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** One topic: its title, the figure that a person would quote, and a drawing. */
final class StatsCard {
  final JPanel panel = Ui.card("insets 8 12 8 12, wrap, gap 0 1, hidemode 3", "[grow, fill]", "");

  private final Note title;
  private final Note quote;
  private final JComponent drawing;

  StatsCard(String key, JComponent drawing) {
    this.drawing = Ui.named(drawing, key);
    title = new Note(key + ".title", 1, SwingConstants.LEADING, "heading");
    title.setText(Messages.get(key));
    quote = new Note(key + ".quote", 1, SwingConstants.LEADING, "muted");
    panel.add(title);
    panel.add(quote);
    panel.add(drawing, "pushy, growy, wmin 0, hmin 0");
  }

  void setTitle(String text) {
    title.setText(text);
    drawing.getAccessibleContext().setAccessibleName(text);
  }

  void setQuote(String text) {
    quote.setText(text);
  }
}
