package hangman.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.KeyEventPostProcessor;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.function.IntConsumer;

/**
 * Control with plus or minus, wherever a keyboard has them. A menu's shortcut is one key, but plus
 * may be on the keypad, or need Shift over equals or over a digit.
 */
record ZoomKeys(IntConsumer resize) implements KeyEventPostProcessor {

  void install() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventPostProcessor(this);
  }

  void uninstall() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventPostProcessor(this);
  }

  @Override
  public boolean postProcessKeyEvent(KeyEvent key) {
    boolean held = SystemInfo.isMacOS ? key.isMetaDown() : key.isControlDown() && !key.isAltDown();
    int steps = key.getID() == KeyEvent.KEY_PRESSED && held && !key.isConsumed() ? stepsOf(key) : 0;
    if (steps != 0) {
      resize.accept(steps);
      key.consume();
    }
    return steps != 0;
  }

  private static int stepsOf(KeyEvent key) {
    return switch (key.getKeyCode()) {
      case KeyEvent.VK_PLUS, KeyEvent.VK_ADD, KeyEvent.VK_EQUALS -> 1;
      case KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT -> -1;
      default -> key.getKeyChar() == '+' ? 1 : key.getKeyChar() == '-' ? -1 : 0;
    };
  }
}
