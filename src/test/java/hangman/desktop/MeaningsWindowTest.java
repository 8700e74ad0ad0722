package hangman.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.solo.Shortcut;
import hangman.words.Meanings;
import java.awt.Component;
import java.awt.Rectangle;
import java.util.Optional;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.Test;

class MeaningsWindowTest extends WindowFixture {
  private String playAnyWord() {
    shortcut = new Shortcut(Optional.empty(), Optional.of("any"), Optional.empty());
    reopen();
    return Meanings.usual(secret(), "en", "en");
  }

  private void awaitSaid(String text) {
    Pause.pause(
        new Condition(text) {
          @Override
          public boolean test() {
            return everythingSaid().contains(text);
          }
        });
  }

  @Test
  void theFirstHintIsTheMeaningAndOutlastsARestart() {
    String meaning = playAnyWord();
    assertThat(everythingSaid()).doesNotContain(meaning);
    click("round.hint");
    awaitSaid(meaning);
    reopen();
    assertThat(text("clue")).isEqualTo("Meaning: " + meaning);
    assertThat(pattern()).matches("_+");
  }

  @Test
  void aLostWordIsExplainedInPlaceAndInStats() {
    String meaning = playAnyWord();
    String word = secret();
    Component puzzle = robot.finder().findByName("puzzle");
    Rectangle before = ask(puzzle::getBounds);
    click("round.giveUp");
    awaitSaid("Meaning: " + meaning);
    Rectangle after = ask(puzzle::getBounds);
    assertThat(after).isEqualTo(before);
    click("tab.statistics");
    awaitSaid(word + " (" + meaning + ")");
  }
}
