package hangman.game;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** Counts the letters of a whole list, to find the alphabet that it is written in. */
public final class LetterCensus {
  private static final int ASCII = 128;

  /** Below this share, accented letters are an English list's loan words. */
  private static final double LOAN_WORDS = 0.004;

  private final Map<Integer, Long> others = new TreeMap<>();
  private long ascii;

  public void add(String word) {
    for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
      int c = word.codePointAt(i);
      if (c < ASCII) {
        ascii += Character.isLetter(c) ? 1 : 0;
      } else if (Hangul.has(c)) {
        Hangul.jamoOf(c).chars().forEach(jamo -> others.merge(jamo, 1L, Long::sum));
      } else if (Characters.isLigature(c)) {
        add(Characters.tidy(Character.toString(c)));
      } else if (Characters.isLetter(c)) {
        // İ is the capital of i, in a language that also has ı.
        ascii += c == 'İ' ? 1 : 0;
        others.merge(c == 'İ' ? 'ı' : Character.toLowerCase(c), 1L, Long::sum);
      }
    }
  }

  /**
   * The known alphabet that reaches every letter and owns most of them; failing that, one whose
   * keys are the list's letters.
   *
   * @param hint the tag of the language the list claims to be in, or empty
   */
  public Alphabet alphabet(String hint, boolean exactAccents) {
    Optional<Alphabet> claimed = Alphabets.named(hint, exactAccents).filter(this::isReachedBy);
    if (claimed.isPresent()) {
      return claimed.get();
    }
    if (count(letter -> true) <= ascii * LOAN_WORDS && isReachedBy(Alphabets.ENGLISH)) {
      return Alphabets.ENGLISH;
    }
    Alphabet best = null;
    long mostOwned = 0;
    for (String tag : Alphabets.tags()) {
      Alphabet alphabet = Alphabets.named(tag, exactAccents).orElseThrow();
      long owned = count(letter -> Alphabets.nativeLetters(tag).indexOf(letter) >= 0);
      if (owned > mostOwned
          && Alphabets.hasSign(tag, others::containsKey)
          && isReachedBy(alphabet)) {
        best = alphabet;
        mostOwned = owned;
      }
    }
    return best == null ? ownAlphabet(exactAccents) : best;
  }

  private long count(IntPredicate chosen) {
    return others.entrySet().stream()
        .filter(e -> chosen.test(e.getKey()))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  private boolean isReachedBy(Alphabet alphabet) {
    return (ascii == 0 || alphabet.indexOf('a') != Alphabet.NONE)
        && others.keySet().stream()
            .allMatch(c -> alphabet.letterOf(Character.toString(c)) != Alphabet.NONE);
  }

  private Alphabet ownAlphabet(boolean exactAccents) {
    Map<Integer, Integer> folds = Alphabets.folds("");
    Map<Integer, Long> keys = new TreeMap<>();
    if (ascii > 0) {
      Alphabets.ENGLISH.letters().forEach(letter -> keys.put(letter, Long.MAX_VALUE));
    }
    if (others.keySet().stream().anyMatch(Hangul::has)) {
      Alphabets.jamo().forEach(jamo -> keys.put(jamo, Long.MAX_VALUE));
    }
    others.forEach(
        (letter, count) -> {
          boolean latin = Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
          int key =
              latin && exactAccents
                  ? letter
                  : folds.getOrDefault(letter, exactAccents ? letter : base(letter));
          keys.merge(key, count, Math::max);
        });
    return Alphabets.withKeys(
        keys.entrySet().stream()
            .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
            .limit(Alphabet.MAX_LETTERS)
            .map(Map.Entry::getKey)
            .sorted()
            .toList());
  }

  /** Only in Latin and Greek is a mark likely to be a mere accent: й and が are letters. */
  private static int base(int letter) {
    Character.UnicodeScript script = Character.UnicodeScript.of(letter);
    return script == Character.UnicodeScript.LATIN || script == Character.UnicodeScript.GREEK
        ? Characters.withoutAccents(Character.toString(letter)).codePointAt(0)
        : letter;
  }
}
