package hangman.desktop.kit;

import hangman.engine.GameState;
import java.awt.BorderLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * One tab of the window. It has the engine while it is open, and keeps its round while it is not.
 */
public abstract class Screen {
  protected final App app;
  private final JPanel frame = new JPanel(new BorderLayout());
  private @Nullable GameState parked;
  private @Nullable JComponent shown;

  protected Screen(App app) {
    this.app = app;
  }

  public final JComponent component() {
    return frame;
  }

  /** Called before the screen is shown. */
  public void enter() {
    if (parked != null) {
      app.engine().play(parked);
    }
  }

  /** Called after the screen is hidden. */
  public void leave() {
    parked = app.engine().state().orElse(null);
    app.engine().clear();
  }

  /** Takes back the last step, on a screen that allows it. */
  public void undo() {}

  /** Gives a hint, on a screen that allows it. */
  public void hint() {}

  /** Puts the keyboard focus where play goes on. */
  public final void focus() {
    if (shown instanceof Page page) {
      page.focusFirst();
    } else if (shown != null) {
      shown.transferFocus();
    }
  }

  protected final void show(JComponent page) {
    if (page != shown) {
      if (shown != null) {
        frame.remove(shown);
      }
      shown = page;
      frame.add(page);
      // A page that was out of the window has missed any change of theme or zoom.
      if (page.getClientProperty(Screen.class) != null) {
        SwingUtilities.updateComponentTreeUI(page);
      }
      page.putClientProperty(Screen.class, true);
      frame.revalidate();
      frame.repaint();
    }
    focus();
  }

  /** A page that knows which of its controls should have the focus. */
  public interface Page {
    void focusFirst();
  }
}
