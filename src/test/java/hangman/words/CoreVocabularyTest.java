package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.PictureClue;
import hangman.game.Pictures;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The table itself. */
class CoreVocabularyTest {
  private static final List<Concept> CONCEPTS = CoreVocabulary.concepts();

  /** The only words for six and for a picnic, which a filter without context holds back. */
  private static final Set<String> HARMLESS = Set.of("sv sex", "fr pique-nique");

  static List<String> languages() {
    return CorePack.languages();
  }

  private static List<Term> termsIn(String language) {
    return CONCEPTS.stream().flatMap(concept -> concept.in(language).stream()).toList();
  }

  @Test
  void itHasTwoThousandConceptsInNineteenLanguages() {
    assertThat(CONCEPTS).hasSizeGreaterThanOrEqualTo(2000);
    assertThat(CONCEPTS.stream().flatMap(concept -> concept.terms().keySet().stream()).distinct())
        .hasSize(19)
        .containsExactlyInAnyOrderElementsOf(languages());
  }

  @Test
  void everyThemeIsAPack() {
    assertThat(CONCEPTS.stream().map(concept -> "core-" + concept.theme()).distinct())
        .hasSizeGreaterThanOrEqualTo(30)
        .containsExactlyInAnyOrderElementsOf(
            PackCatalogue.names().stream().filter(name -> name.startsWith("core-")).toList());
  }

  @Test
  void everyPictureHasOneConcept() {
    assertThat(CONCEPTS.stream().map(Concept::picture).filter(picture -> !picture.isEmpty()))
        .containsExactlyInAnyOrderElementsOf(Pictures.all());
  }

  @Test
  void everyDefinitionIsItsOwnAndFitAndKeepsItsWordBack() {
    assertThat(CONCEPTS)
        .extracting(Concept::definition)
        .doesNotHaveDuplicates()
        .filteredOn(text -> text.isEmpty() || !Classroom.isFit(text))
        .isEmpty();
    assertThat(new CorePack(CorePack.ALL_THEMES, "en", Cefr.ALL, "en").load(false).entries())
        .filteredOn(entry -> PictureClue.of(entry.clue()).text().isEmpty())
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("languages")
  void everyCellPlaysOnItsKeysWithItsWholeWordGuessed(String language) {
    List<Term> terms = termsIn(language);
    assertThat(terms).hasSizeGreaterThanOrEqualTo(1900);
    for (boolean exactAccents : List.of(false, true)) {
      Alphabet alphabet = Alphabets.named(language, exactAccents).orElseThrow();
      assertThat(terms)
          .filteredOn(
              term -> Secret.checkListed(term.asEntry(), alphabet, Rules.STANDARD).isPresent())
          .isEmpty();
    }
    WordList list = new CorePack(CorePack.ALL_THEMES, language, Cefr.ALL, "en").load(false);
    // A reflexive verb shows its pronoun, as a noun shows its article.
    assertThat(terms)
        .filteredOn(
            term ->
                !list.guessedIn(term.asEntry())
                    .equals(term.word().replaceFirst(reflexive(language), "")))
        .isEmpty();
    assertThat(terms)
        .filteredOn(term -> !list.secretOf(term.asEntry()).onBoard().equals(term.asEntry()))
        .isEmpty();
  }

  private static String reflexive(String language) {
    return Map.of("de", "^sich ", "nl", "^zich ", "fr", "^(se |s'(?!il ))")
        .getOrDefault(language, "^");
  }

  @ParameterizedTest
  @MethodSource("languages")
  void everyCellIsFitForAClassroom(String language) {
    assertThat(termsIn(language))
        .extracting(Term::asClue)
        .filteredOn(
            clue -> !Language.of(language).isFit(clue) && !HARMLESS.contains(language + " " + clue))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("languages")
  void noTwoRowsHaveTheSameClue(String language) {
    Set<String> seen = new HashSet<>();
    assertThat(termsIn(language))
        .extracting(Term::asClue)
        .filteredOn(clue -> !seen.add(clue.toLowerCase(Locale.ROOT)))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("languages")
  void noClueContainsItsWord(String language) {
    for (String cluesIn : List.of("en", "nl")) {
      WordList list = new CorePack(CorePack.ALL_THEMES, language, Cefr.ALL, cluesIn).load(false);
      assertThat(list.entries())
          .filteredOn(
              entry ->
                  entry.clue().length() > Round.MAX_CLUE
                      || !list.secretOf(entry.word()).mask(entry.clue()).equals(entry.clue()))
          .isEmpty();
    }
  }

  @Test
  void aWordIsFoundInAnyCaseAndWithItsArticle() {
    assertThat(CoreVocabulary.withWord("hund", "de"))
        .extracting(Concept::picture)
        .containsExactly("🐕");
    assertThat(CoreVocabulary.withWord("der Hund", "de"))
        .isEqualTo(CoreVocabulary.withWord("DOG", "en"));
    assertThat(CoreVocabulary.withWord("Hund", "en")).isEmpty();
  }
}
