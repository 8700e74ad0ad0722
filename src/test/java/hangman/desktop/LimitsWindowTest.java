package hangman.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.play.settings.Setting;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;

class LimitsWindowTest extends WindowFixture {
  @Test
  void aHugePasteIsRefusedInAnyFieldAndWhatWasTypedStays() {
    window
        .target()
        .getToolkit()
        .getSystemClipboard()
        .setContents(new StringSelection("x".repeat(5_000_000)), null);
    for (String place :
        List.of("tab.play guess.field", "tab.friends secret", "tab.friends secret.clue")) {
      click(place.split(" ", -1)[0]);
      JTextComponent field = window.textBox(place.split(" ", -1)[1]).setText("ab").target();
      run(field::paste);
      settle();
      window.textBox(field.getName()).requireText("ab");
      assertThat(text("banner")).contains("4,096");
    }
  }

  @Test
  void theKeypadAndAShiftedPlusResizeTheText() {
    robot.pressAndReleaseKey(KeyEvent.VK_ADD, InputEvent.CTRL_MASK);
    robot.pressAndReleaseKey(KeyEvent.VK_EQUALS, InputEvent.CTRL_MASK, InputEvent.SHIFT_MASK);
    robot.pressAndReleaseKey(KeyEvent.VK_EQUALS, InputEvent.CTRL_MASK);
    robot.pressAndReleaseKey(KeyEvent.VK_SUBTRACT, InputEvent.CTRL_MASK);
    settle();
    assertThat(app.preferences().get(Setting.TEXT_SIZE)).isEqualTo(150);
  }
}
