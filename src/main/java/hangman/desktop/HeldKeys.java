package hangman.desktop;

import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * Drops the repeats of a held key, so that it makes one guess and nothing spills into the next
 * round. Keys still repeat for moving about, and inside the text field where they were pressed.
 */
final class HeldKeys implements KeyEventDispatcher, PropertyChangeListener {
  private static final String ACTIVE_WINDOW = "activeWindow";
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

  void install() {
    KeyboardFocusManager keyboard = KeyboardFocusManager.getCurrentKeyboardFocusManager();
    keyboard.addKeyEventDispatcher(this);
    keyboard.addPropertyChangeListener(ACTIVE_WINDOW, this);
  }

  void uninstall() {
    KeyboardFocusManager keyboard = KeyboardFocusManager.getCurrentKeyboardFocusManager();
    keyboard.removeKeyEventDispatcher(this);
    keyboard.removePropertyChangeListener(ACTIVE_WINDOW, this);
  }

  /** A key that closes a dialog or switches windows is released where no one hears it. */
  @Override
  public void propertyChange(PropertyChangeEvent event) {
    forget();
  }

  private void forget() {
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
