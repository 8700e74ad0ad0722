package hangman.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Characters;
import java.text.Bidi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RightToLeftTest {
  /** The characters as they stand from left to right. */
  private static String seen(String message) {
    Bidi bidi = new Bidi(message, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    String[] characters = message.split("");
    byte[] levels = new byte[characters.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) bidi.getLevelAt(i);
    }
    Bidi.reorderVisually(levels, 0, characters, 0, levels.length);
    return Characters.tidy(String.join("", characters));
  }

  @Test
  void aNumberAfterARightToLeftWordStaysAfterIt() {
    assertThat(seen("No ש. 5 left.")).isEqualTo("No 5 .ש left.");
    assertThat(seen("No " + RightToLeft.of("ש") + ". 5 left.")).isEqualTo("No ש. 5 left.");
  }

  @Test
  void aMessageThatStartsWithOneStillReadsFromTheLeft() {
    assertThat(seen(RightToLeft.of("אב!") + ": 3 words.")).isEqualTo("!בא: 3 words.");
  }

  @Test
  void aMessageCanBeTheDetailOfAnother() {
    String inner = "No " + RightToLeft.of("ش") + ". 5 left.";
    assertThat(seen("Owls: " + RightToLeft.of(inner) + " 2")).isEqualTo("Owls: No ش. 5 left. 2");
  }

  @ParameterizedTest
  @CsvSource({"cat", "кот", "でんわ", "किताब", "🐈", "''"})
  void otherTextIsUntouched(String text) {
    assertThat(RightToLeft.of(text)).isEqualTo(text);
  }
}
