package hangman.desktop;

import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * Drops the repeats of a held key, so that it makes one guess and nothing spills into the next
 * round. Keys still repeat for moving about, and inside the text field where they were pressed.
 */
final class HeldKeys implements KeyEventDispatcher {
  private @Nullable KeyEvent held;
  private boolean dropping;

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    if (event.getID() == KeyEvent.KEY_PRESSED) {
      KeyEvent first = held;
      if (first != null
          && first.getKeyCode() == event.getKeyCode()
          && first.getKeyChar() == event.getKeyChar()) {
        dropping = !mayRepeat(first, event);
      } else {
        held = event;
        dropping = false;
      }
    } else if (event.getID() == KeyEvent.KEY_RELEASED
        && (held == null || held.getKeyCode() == event.getKeyCode())) {
      forget();
    }
    return dropping && event.getID() != KeyEvent.KEY_RELEASED;
  }

  /** For when the window loses the focus, and with it the key's release. */
  void forget() {
    held = null;
    dropping = false;
  }

  private static boolean mayRepeat(KeyEvent first, KeyEvent again) {
    if (again.isActionKey() || again.getKeyCode() == KeyEvent.VK_TAB) {
      return true;
    }
    return again.getKeyCode() != KeyEvent.VK_ENTER
        && again.getComponent() instanceof JTextComponent
        && again.getComponent() == first.getComponent();
  }
}
