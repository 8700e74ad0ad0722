package hangman.desktop.board;

import hangman.desktop.kit.Ui;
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
                int held = event.getModifiers();
                if (!Ui.isShortcut(
                    (held & ActionEvent.CTRL_MASK) != 0,
                    (held & ActionEvent.ALT_MASK) != 0,
                    (held & ActionEvent.META_MASK) != 0)) {
                  guess.accept(event.getActionCommand());
                }
              }
            });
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
