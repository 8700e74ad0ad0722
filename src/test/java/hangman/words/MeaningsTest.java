package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Assets;
import hangman.game.Masking;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeaningsTest {
  private static final List<List<String>> ROWS =
      Assets.text("english/meanings.tsv")
          .lines()
          .map(line -> List.of(line.split("\t", -1)))
          .toList();

  private static List<String> english(String word) {
    return Meanings.of(word, "en", "en");
  }

  /** The evil setter dodges among the words of Any word. */
  @Test
  void everyWordThatIsDealtWithNoClueHasItsOwnMeaning() {
    List<String> dealt = new ArrayList<>(Pack.ANY.load(false).words());
    dealt.addAll(Language.of("en").pool());
    dealt.addAll(Assets.text("daily/en.txt").lines().toList());
    assertThat(dealt).hasSizeGreaterThan(10_000);
    assertThat(dealt.stream().filter(word -> EnglishMeanings.of(word).isEmpty())).isEmpty();
  }

  @Test
  void theSearchFindsEveryRow() {
    assertThat(
            ROWS.stream()
                .filter(row -> !EnglishMeanings.of(row.get(0)).equals(row.subList(1, row.size()))))
        .isEmpty();
  }

  @Test
  void noSenseIsEmptyOrUnfitOrContainsItsWord() {
    List<String> faults = new ArrayList<>();
    for (List<String> row : ROWS) {
      for (String sense : row.subList(1, row.size())) {
        if (sense.isBlank()
            || !Classroom.isFit(sense)
            || !Masking.hide(row.get(0), sense).equals(sense)) {
          faults.add(row.get(0) + ": " + sense);
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "CAT, cat",
    "the cat, cat",
    "To Walk, walk",
    "cat (n.), cat",
    "cats, cat",
    "walked, walk",
    "happiest, happy",
    "foxes, fox",
    "ponies, pony",
    "hoped, hope",
    "hopped, hop",
    "giraffes, giraffe",
    "jupiter, Jupiter"
  })
  void aWordIsFoundByItsBase(String written, String base) {
    assertThat(english(written)).isNotEmpty().isEqualTo(EnglishMeanings.of(base));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "(note)", "zzzzz", "aaaaa", "a\tb", "ß", "$1s"})
  void whatIsNoWordHasNoMeaning(String text) {
    assertThat(english(text)).isEmpty();
    assertThat(Meanings.usual(text, "own:xyz", "de")).isEmpty();
  }

  @Test
  void everyEnglishWordOfTheCoreHasAMeaning() {
    assertThat(
            CoreVocabulary.concepts().stream()
                .flatMap(concept -> concept.in("en").stream())
                .map(Term::word)
                .filter(word -> Meanings.usual(word, "en", "en").isEmpty()))
        .isEmpty();
  }

  @Test
  void aTranslationIsNoClueIfItIsTheWord() {
    assertThat(Meanings.of("ein HUND", "de", "fr")).containsExactly("chien");
    assertThat(Meanings.of("dogs", "en", "de")).containsExactly("Hund");
    assertThat(Meanings.of("Hund", "de", "de")).isEmpty();
    assertThat(Meanings.of("Hotel", "de", "en")).isEmpty();
    assertThat(Meanings.usual("Hotel", "de", "en")).isEqualTo("hotel");
  }

  @Test
  void aWordInTheReadersOwnLanguageIsPutIntoEnglish() {
    assertThat(Meanings.usual("hund", "de", "es")).isEqualTo("perro");
    assertThat(Meanings.usual("hund", "de", "de")).isEqualTo("dog");
    assertThat(Meanings.usual("cat", "en", "de")).isEqualTo("A furry pet that purrs");
  }

  @ParameterizedTest
  @CsvSource({
    "en, pencil, It has a point, A wooden writing tool you can sharpen",
    "en, crane, It lifts girders, It lifts girders",
    "en, Turkey, Its capital is Ankara, Its capital is Ankara",
    "en, fire, We sat by the ___., We sat by the fire.",
    "de, der Hund, chien, dog",
    "de, Hund, 🐕, dog",
    "de, Hund, a mine cart, a mine cart"
  })
  void aClueIsNeverOverruledByAnotherSense(String language, String word, String clue, String told) {
    assertThat(Meanings.intended(new Entry(word, clue), language, "en")).isEqualTo(told);
  }
}
