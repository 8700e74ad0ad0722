package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "es", "fr", "de", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "ro", "tr", "ru",
        "uk", "el", "he"
      })
  void itsWholePoolCanBeDealtAndShown(String tag) {
    Language language = Language.of(tag);
    assertThat(language.isKnown()).isTrue();
    WordList pool = language.poolAsList("any", true).orElseThrow();
    assertThat(pool.playable(Rules.STANDARD))
        .hasSameSizeAs(pool.entries())
        .hasSizeGreaterThan(1_500);
    assertThat(pool.words()).allMatch(language::isFit);
    assertThat(language.lines("blocked.txt")).isNotEmpty().noneMatch(language::isFit);
  }

  @Test
  void englishIsOneOfThem() {
    Language english = Language.of(Alphabets.ENGLISH);
    assertThat(english.pool()).isEqualTo(CommonWords.all());
    assertThat(english.pack()).contains(Pack.EVERYDAY);
    assertThat(english.isFit("slut")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"own:αβγ", "xx", "../english"})
  void aTagWithNoDataKnowsNothing(String tag) {
    Language language = Language.of(tag);
    assertThat(language.isKnown()).isFalse();
    assertThat(language.hasPool()).isFalse();
    assertThat(language.poolAsList("any", false)).isEmpty();
    assertThat(language.isFit("αβγ")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "es,¡MIERDA!,false",
    "es,cabron,false",
    "es,el cabrón grande,false",
    "es,computadora,true",
    "de,Arschloch,false",
    "ru,Сука,false",
    "sv,fuck,false",
    "ru,fuck,false",
    "sv,slut,true",
    "sv,göra,true",
    "fr,en retard,true",
    "es,slut,false"
  })
  void itBlocksItsOwnWordsAndEnglishOnesThatAreNotInnocentInIt(
      String tag, String text, boolean fit) {
    assertThat(Language.of(tag).isFit(text)).isEqualTo(fit);
  }

  @Test
  void withExactAccentsAnAccentMakesAnotherWord() {
    for (boolean exact : List.of(false, true)) {
      Alphabet spanish = Alphabets.named("es", exact).orElseThrow();
      Lexicon words = Lexicon.of(spanish, List.of("papa", "Papá", "papa\u0301"));
      assertThat(words.size()).isEqualTo(exact ? 2 : 1);
    }
  }
}
