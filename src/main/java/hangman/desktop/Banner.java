package hangman.desktop;

import hangman.desktop.kit.Note;
import hangman.desktop.kit.Notices;
import hangman.desktop.kit.Ui;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** A line under the tabs for what needs saying but not a dialog. */
final class Banner extends JPanel implements AWTEventListener {
  private final Note text = new Note("banner", 2, SwingConstants.CENTER, "");
  private final Set<String> standing = new LinkedHashSet<>();
  private String passing = "";

  Banner() {
    super(Ui.grid("insets 2 16 2 16, fillx", "[grow, fill][]"));
    Ui.styled(this, "banner");
    add(text);
    add(Ui.button("banner.dismiss", this::dismiss));
    setVisible(false);
  }

  /** News replaces older news, and covers any standing notice for as long as it shows. */
  void post(Notices.Notice notice) {
    if (notice.stands()) {
      standing.add(notice.text());
    } else {
      passing = notice.text();
    }
    update();
  }

  /** Heard before the key or click takes effect, so that news of its own doing stays. */
  @Override
  public void eventDispatched(AWTEvent event) {
    boolean acts =
        event.getID() == MouseEvent.MOUSE_RELEASED
            || (event instanceof KeyEvent key
                && key.getID() == KeyEvent.KEY_PRESSED
                && key.getKeyChar() != KeyEvent.CHAR_UNDEFINED);
    if (acts && event.getSource() instanceof Component source && !isAncestorOf(source)) {
      passing = "";
      update();
    }
  }

  private void dismiss() {
    if (passing.isEmpty()) {
      standing.remove(text.getText());
    }
    passing = "";
    update();
  }

  private void update() {
    text.setText(passing.isEmpty() && !standing.isEmpty() ? standing.iterator().next() : passing);
    setVisible(!text.getText().isEmpty());
    getToolkit().removeAWTEventListener(this);
    if (!passing.isEmpty()) {
      getToolkit().addAWTEventListener(this, AWTEvent.KEY_EVENT_MASK | AWTEvent.MOUSE_EVENT_MASK);
    }
  }
}
