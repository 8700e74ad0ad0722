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
    "it, città, a, ____à",
    "et, põder, o, _____",
    "et, jänes, a ä, _ä___",
    "hu, gyűrű, u ü, _____",
    "hu, gyűrű, g ű, g_ű_ű",
    "hu, szőlő, o ö z, _z___",
    "hu, kávé, a e, _á_é",
    "nl, ĳsbeer, i j, ij_____",
    "nl, Ĳssel, j, _J____",
    "ja, でんわ, て, で__",
    "ja!, でんわ, て, ___",
    "ja, コップ, こ つ ふ, コップ",
    "ja!, コップ, こ つ ぷ, コ_プ",
    "ja, ケーキ, キ, _ーキ",
    "ja, ﾊﾟﾝ, は, ﾊﾟ_",
    "ar, أسد, ا, أ__",
    "ar!, أسد, ا, ___",
    "ar, سﻻم, ل, _ل__",
    "ko, 나무, ㄴ ㅜ, ㄴ__ㅜ",
    "ko, 닭과, ㄱ ㅏ, _ㅏ_ㄱㄱ_ㅏ",
    "hi, किताब, क, कि__",
    "hi, विद्यालय, द य, _द्या_य",
    "hi, पेड़, ड, _ड़"
  })
  void lettersMatchAsTheLanguageExpects(String tag, String secret, String guesses, String shown) {
    Round round =
        Games.play(Games.round(secret, alphabet(tag), Rules.STANDARD), guesses.split(" "));
    assertThat(round.board().pattern()).isEqualTo(shown);
  }

  @Test
  void keysAndCapitalsBelongToTheLanguage() {
    assertThat(alphabet("de").letters()).contains((int) 'ß', (int) 'ö');
    assertThat(alphabet("fr").letters()).contains((int) 'œ');
    assertThat(alphabet("et").letters()).contains((int) 'õ', (int) 'ä', (int) 'ö', (int) 'ü');
    assertThat(alphabet("hu").letters()).contains((int) 'ö', (int) 'ő', (int) 'ü', (int) 'ű');
    assertThat(Secret.of("ĳs", alphabet("nl"), Rules.STANDARD).slots())
        .extracting(slot -> alphabet("nl").capital(slot.text()))
        .containsExactly("I", "J", "S");
    assertThat(alphabet("ar").isRightToLeft()).isTrue();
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

  @ParameterizedTest
  @CsvSource({
    "sv, idé, e",
    "nb, kafé, e",
    "nb, fòr, o",
    "da, allé, e",
    "nl, reünie, u",
    "nl, crème, e",
    "pt, lingüiça, u",
    "fi, šakki, s",
    "de, Café, e",
    "hu, kés, e",
    "hi, ऑटो, ओ"
  })
  void anExactAccentHasItsOwnKeyInEveryLanguageThatWritesIt(String tag, String word, String base) {
    Round lenient = Games.play(Games.round(word, alphabet(tag), Rules.STANDARD), base);
    Round exact = Games.play(Games.round(word, alphabet(tag + "!"), Rules.STANDARD), base);

    assertThat(exact.board().blanks()).isEqualTo(lenient.board().blanks() + 1);
    assertThat(((Secret) exact.setter()).keys()).isNotEqualTo(alphabet(tag).spell(word));
  }

  @ParameterizedTest
  @CsvSource({
    "fr, sœur, soeur, true",
    "fr, sœur, SŒUR, true",
    "fr, ex æquo, ex aequo, true",
    "de, Straße, STRASSE, true",
    "de, Flussgröße, flussgrösse, true",
    "de, Masse, Maße, false",
    "da, æble, aeble, false",
    "fr, sœur, coeur, false"
  })
  void aWholeAnswerMaySpellALigatureOut(String tag, String secret, String answer, boolean wins) {
    Round round = Games.play(Games.round(secret, alphabet(tag), Rules.STANDARD), answer);

    assertThat(round.isWon()).isEqualTo(wins);
    assertThat(round.board().livesLost()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "किताब, कि ता ब",
    "विद्यालय, वि द्या ल य",
    "स्त्री, स्त्री",
    "जगत्, ज ग त्",
    "বিদ্যা, বি দ্যা"
  })
  void aSlotHoldsAWholeConjunctWithItsVowelSign(String word, String slots) {
    assertThat(String.join(" ", Characters.split(word))).isEqualTo(slots);
    assertThat(detect(word).letters()).allMatch(Character::isLetter);
  }

  @ParameterizedTest
  @CsvSource({"own:나무, 나무, ㄴ ㅏ ㅁ ㅜ", "own:でわん, でんわ, で ん わ", "own:sĳ, ĳs, i j s"})
  void anAlphabetSavedByTheFirstReleaseStillWins(String tag, String secret, String keys) {
    Round round = Games.round(secret, alphabet(tag), Rules.STANDARD);

    assertThat(alphabet(tag).tag()).isEqualTo(tag);
    assertThat(Games.play(round, keys.split(" ")).isWon()).isTrue();
  }

  @Test
  void whateverLetterAnAlphabetAcceptsIsWonFromTheKeysOnScreen() {
    for (String tag : Alphabets.tags()) {
      for (Alphabet alphabet : List.of(alphabet(tag), alphabet(tag + "!"))) {
        List<Integer> keys =
            KeyRows.of(alphabet).stream()
                .flatMap(List::stream)
                .filter(key -> key != Alphabet.NONE)
                .toList();
        assertThat(keys).containsExactlyInAnyOrderElementsOf(alphabet.letters());
        Alphabets.nativeLetters(tag)
            .codePoints()
            .filter(Character::isLetter)
            .mapToObj(Character::toString)
            .forEach(
                letter ->
                    assertThat(Secret.of(letter, alphabet, Rules.STANDARD).slots())
                        .isNotEmpty()
                        .allMatch(slot -> keys.contains(slot.letter())));
      }
    }
  }

  @Test
  void kanaStandInTheTableOfFiftySounds() {
    List<List<Integer>> rows = KeyRows.of(alphabet("ja"));

    assertThat(rows)
        .extracting(row -> (char) (int) row.get(9))
        .containsExactly('あ', 'い', 'う', 'え', 'お');
    assertThat(rows.get(0)).containsExactlyElementsOf("わらやまはなたさかあ".chars().boxed().toList());
    assertThat(KeyRows.across(rows, 'や', 1)).isEqualTo('ゆ');
    assertThat(KeyRows.across(rows, 'あ', -1)).isEqualTo('お');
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
    "żółw,pl",
    "põder öö jänes,et",
    "gyűrű,hu",
    "körte kávé,hu",
    "Löwe Bär Café,de",
    "limões,pt",
    "أسد مدرسة مستشفى,ar",
    "でんわ コーヒー,ja",
    "나무 닭,ko",
    "किताब विद्यालय,hi"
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
