package hangman.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesTest {
  private static Round round(String entry) {
    return Round.start(
        Secret.listed(entry, Alphabets.ENGLISH, Rules.STANDARD),
        Alphabets.ENGLISH,
        Rules.STANDARD,
        "");
  }

  @ParameterizedTest
  @CsvSource({
    "(to) whisper,(to) _______,whisper",
    "(to) whisper,(to) _______,To whisper",
    "maison (f.),______ (f.),maison",
    "lead [verb],____ [verb],lead",
    "cat (кот (m.)),___ (кот (m.)),cat",
    "colo(u)r,____(u)_,colour",
    "(whisper),(_______),whisper",
    "smile :(,_____ :(,smile",
    "a) b (c,_) _ (_,abc"
  })
  void aNoteShowsFromTheStartAndMayBeLeftOutOfTheAnswer(
      String entry, String opening, String answer) {
    assertThat(Secret.checkListed(entry, Alphabets.ENGLISH, Rules.STANDARD)).isEmpty();
    assertThat(round(entry).board().pattern()).isEqualTo(opening);
    assertThat(round(entry).guess(answer).round().answer().orElseThrow().text()).isEqualTo(entry);
  }

  @Test
  void aNotesLettersAreNoHitsAndATypedSecretHasNoNotes() {
    assertThat(round("(to) whisper").guess("t").outcome()).isEqualTo(new Outcome.Miss('t'));
    assertThat(Secret.of("(to) go", Alphabets.ENGLISH, Rules.STANDARD).keys()).isEqualTo("togo");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "otter|The otter swims in rivers|The _____ swims in rivers",
        "Otter|OTTERS, and the Fischotter|_____S, and the Fisch_____",
        "(to) whisper|Whisper it!|_____ it!",
        "ice-cream|Ice  cream, in a cone|_____, in a cone",
        "Straße|Die STRASSE|Die _____",
        "león|el LEON|el _____",
        "ışık|IŞIK var|_____ var",
        "σεισμός|ΣΕΙΣΜΟΣ|_____",
        "cat|Cats: an education for a cat|_____s: an education for a _____",
        "猫|小猫咪|小_____咪",
        "ant|A giant|A giant"
      })
  void aClueHasItsAnswerMasked(String answer, String clue, String masked) {
    assertThat(Masking.hide(answer, clue)).isEqualTo(masked);
  }
}
