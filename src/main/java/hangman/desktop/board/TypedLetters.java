package hangman.desktop.board;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/**
 * Key bindings that turn every typed character into a guess; one that is no letter is explained.
 */
public final class TypedLetters extends InputMap {
  private static final String GUESS = "guessTypedLetter";

  private TypedLetters() {}

  /** Binds within {@code panel}. A text field there keeps its own keys, as it sees them first. */
  public static void install(JComponent panel, Consumer<String> guess) {
    panel.setInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, new TypedLetters());
    panel
        .getActionMap()
        .put(
            GUESS,
            new AbstractAction() {
              @Override
              public void actionPerformed(ActionEvent event) {
                if (!isShortcut(event.getModifiers())) {
                  guess.accept(event.getActionCommand());
                }
              }
            });
  }

  /** Control with Alt is how Windows reports AltGr, and on a Mac Option types letters. */
  private static boolean isShortcut(int modifiers) {
    boolean control = (modifiers & ActionEvent.CTRL_MASK) != 0;
    boolean alt = (modifiers & ActionEvent.ALT_MASK) != 0;
    return (modifiers & ActionEvent.META_MASK) != 0
        || (SystemInfo.isMacOS ? control : control != alt);
  }

  @Override
  public @Nullable Object get(KeyStroke stroke) {
    char character = stroke.getKeyChar();
    // A press or release with no key code also calls itself typed.
    boolean typed =
        stroke.getKeyEventType() == KeyEvent.KEY_TYPED && character != KeyEvent.CHAR_UNDEFINED;
    return typed && character != ' ' && !Character.isISOControl(character)
        ? GUESS
        : super.get(stroke);
  }
}
