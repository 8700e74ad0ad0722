package hangman.desktop;

import hangman.desktop.kit.Note;
import hangman.desktop.kit.Ui;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** A line under the tabs for what needs saying but not a dialog. It stays until dismissed. */
final class Banner extends JPanel {
  private final Note text = new Note("banner", 2, SwingConstants.CENTER, "");
  private final Deque<String> waiting = new ArrayDeque<>();

  Banner() {
    super(Ui.grid("insets 2 16 2 16, fillx", "[grow, fill][]"));
    Ui.styled(this, "banner");
    add(text);
    add(Ui.button("banner.dismiss", this::dismiss));
    setVisible(false);
  }

  /** The newest message shows first; dismissing it brings back any that it covered. */
  void post(String message) {
    waiting.remove(message);
    waiting.push(message);
    showNewest();
  }

  private void dismiss() {
    waiting.poll();
    showNewest();
  }

  private void showNewest() {
    text.setText(waiting.isEmpty() ? "" : waiting.element());
    setVisible(!waiting.isEmpty());
  }
}
