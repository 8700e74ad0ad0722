package hangman.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlphabetsTest {
  private static Alphabet alphabet(String tag) {
    return Alphabets.named(tag.replace("!", ""), tag.endsWith("!")).orElseThrow();
  }

  /** A tag ending in ! has exact accents. */
  @ParameterizedTest
  @CsvSource({
    "en, café, e, ___é",
    "en, cafe\u0301, E, ___é",
    "es, camión, o, ____ó_",
    "es, año, n, ___",
    "es, AÑO, n\u0303, _Ñ_",
    "es!, león, o, ____",
    "es!, león, Ó, __ó_",
    "de, Größe, o s, _____",
    "de, Größe, ẞ ö, __öß_",
    "fr, œuf, Œ, œ__",
    "tr, yarış pisti, i, _____ _i__i",
    "tr, YARIŞ PİSTİ, ı, ___I_ _____",
    "el, σεισμός, σ, σ__σ__ς",
    "el, ΟΔΌΣ, ο ς, Ο_ΌΣ",
    "he, מים, מ, מ_ם",
    "he, מַיִם, ם, מַ_ם",
    "ru, ёжик мой, е и, ё_и_ ___",
    "pt-BR, maçã, c a, _açã",
    "it, città, a, ____à"
  })
  void lettersMatchAsTheLanguageExpects(String tag, String secret, String guesses, String shown) {
    Round round =
        Games.play(Games.round(secret, alphabet(tag), Rules.STANDARD), guesses.split(" "));
    assertThat(round.board().pattern()).isEqualTo(shown);
  }

  @Test
  void keysAndCapitalsBelongToTheLanguage() {
    assertThat(alphabet("es").letters()).contains((int) 'ñ').doesNotContain((int) 'ó');
    assertThat(alphabet("es!").letters()).contains((int) 'ó');
    assertThat(alphabet("en").letters()).doesNotContain((int) 'ñ');
    assertThat(alphabet("de").capital('ß')).isEqualTo("ß");
    assertThat(alphabet("tr").capital('i')).isEqualTo("İ");
    assertThat(alphabet("he").isRightToLeft()).isTrue();
  }

  @Test
  void englishIsUnaffectedByATurkishSystem() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(
              Games.play(Games.round("IDI", alphabet("EN"), Rules.STRICT), "I").board().pattern())
          .isEqualTo("i_i");
      assertThat(alphabet("IT").capital('i')).isEqualTo("I");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void everyKeyRevealsItselfInEitherCaseAndEveryRankedLetterIsAKey() {
    for (String tag : Alphabets.tags()) {
      Alphabet alphabet = alphabet(tag + "!");
      assertThat(alphabet.letters())
          .doesNotHaveDuplicates()
          .allMatch(key -> alphabet.letterOf(alphabet.capital(key)) == key);
      assertThat(alphabet(tag).letters()).containsAll(alphabet.commonestFirst());
      assertThat(alphabet.commonestFirst()).isNotEmpty().doesNotHaveDuplicates();
    }
  }

  private static Alphabet detect(String words) {
    LetterCensus census = new LetterCensus();
    census.add(words);
    return census.alphabet("", false);
  }

  @ParameterizedTest
  @CsvSource({
    "cat dog,en",
    "año león,es",
    "Größe,de",
    "œuf fenêtre,fr",
    "bjørn får,da",
    "кот йод,ru",
    "їжак,uk",
    "σεισμός,el",
    "kız,tr",
    "żółw,pl"
  })
  void aListIsPlayedInTheAlphabetThatOwnsItsLetters(String words, String tag) {
    assertThat(detect(words).tag()).isEqualTo(tag);
  }

  @Test
  void aLoanWordLeavesALongEnglishListEnglish() {
    assertThat(detect("pepper ".repeat(100) + "jalapeño")).isEqualTo(Alphabets.ENGLISH);
  }

  @Property(seed = "5")
  void aListInAnyScriptGetsKeysThatWinEveryWord(
      @ForAll @Size(min = 1, max = 5)
          List<
                  @Chars({
                    'ա', 'Բ', 'ქ', 'が', '猫', 'ب', 'þ', 'Ǿ', 'ς', 'ά', 'é', 'a', 'İ', 'й', '한'
                  })
                  @StringLength(min = 1, max = 4) String>
              words,
      @ForAll boolean exact) {
    LetterCensus census = new LetterCensus();
    words.forEach(census::add);
    Alphabet alphabet = census.alphabet("", exact);
    assertThat(Alphabets.named(alphabet.tag(), exact)).contains(alphabet);
    for (String word : words) {
      Round round = Games.round(word, alphabet, Rules.STANDARD);
      Secret secret = (Secret) round.setter();
      assertThat(Games.play(round, Characters.split(secret.keys()).toArray(String[]::new)).isWon())
          .isTrue();
      assertThat(alphabet.letters()).containsAll(secret.keys().codePoints().boxed().toList());
    }
  }
}
