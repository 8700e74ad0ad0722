package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueFinderTest {
  private static Alphabet alphabet(String tag) {
    return Alphabets.named(tag, false).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"en, en, en", "en, de, de", "de, en, en", "de, ru, ru", "de, de, en"})
  void cluesAreInTheReadersLanguageUnlessOnlyEnglishCouldExplain(
      String words, String reader, String clues) {
    assertThat(ClueFinder.forReader(alphabet(words), reader).clueLanguage()).isEqualTo(clues);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "de|Hund|dog",
        "de|essen|eat",
        "de|Essen|food",
        "de|der Hund, -e|dog",
        "fr|le chien / la chienne|dog",
        "fr|chien (m.)|dog"
      })
  void aWordIsFoundAmongItsFormsAndKeptAsWritten(String language, String word, String clue) {
    assertThat(new ClueFinder(alphabet(language), "en").clued(new Entry(word, "")))
        .isEqualTo(new Entry(word, clue));
  }

  @ParameterizedTest
  @CsvSource({"dog, my own", "dog, 🐕", "zzyzzq, ''", "'', ''", "12?, ''", "собака, ''"})
  void anEntryWithAClueOrWithNoKnownWordIsLeftAlone(String word, String clue) {
    Entry entry = new Entry(word, clue);
    assertThat(new ClueFinder(Alphabets.ENGLISH, "en").clued(entry)).isEqualTo(entry);
  }

  @Test
  void aTranslationThatIsTheWordItselfIsNoClue() {
    assertThat(new ClueFinder(alphabet("de"), "en").suggestions(new Entry("das Hotel", "")))
        .isEmpty();
  }
}
