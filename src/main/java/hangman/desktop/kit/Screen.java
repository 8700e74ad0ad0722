package hangman.desktop.kit;

import java.awt.BorderLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** One tab of the window, which shows one page at a time. */
public abstract class Screen {

  private final JPanel frame = new JPanel(new BorderLayout());

  private @Nullable JComponent shown;

  public final JComponent component() {
    return frame;
  }

  /** Called before the screen is shown. */
  public void enter() {}

  /** Called after the screen is hidden. */
  public void leave() {}

  /** Takes back the last step, on a screen that allows it. */
  public void undo() {}

  /** Takes an undone step again. */
  public void redo() {}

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
      JComponent old = shown;
      shown = page;
      frame.add(page);
      Theme.catchUp(page);
      // Asked for first, or the focus would wander to whatever follows the page that goes.
      if (page instanceof Page) {
        focus();
      }
      if (old != null) {
        frame.remove(old);
      }
      frame.revalidate();
      frame.repaint();
      focus();
    }
  }

  /** A page that knows which of its controls should have the focus. */
  public interface Page {
    void focusFirst();
  }

  /** A page that holds another screen, and passes the focus on to it. */
  protected static final class Holder extends JPanel implements Page {
    private final Runnable focus;

    public Holder(Runnable focus) {
      super(new BorderLayout());
      this.focus = focus;
    }

    @Override
    public void focusFirst() {
      focus.run();
    }
  }
}
