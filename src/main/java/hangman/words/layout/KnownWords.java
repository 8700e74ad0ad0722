package hangman.words.layout;

import hangman.words.Language;
import hangman.words.PicturePack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The everyday words of the game's languages: their pools and the names of their pictures. It keeps
 * only a bit for each word and language, so it loads quickly and errs on about one word in thirty.
 */
final class KnownWords {
  private static final int BITS = 19;
  private static final int[] LANGUAGES_BY_HASH = new int[1 << BITS];

  /** Shorter words are in too many languages to tell anything. */
  private static final int SHORTEST = 3;

  static {
    List<String> tags = PicturePack.languages();
    for (int language = 0; language < tags.size(); language++) {
      List<String> words = new ArrayList<>(Language.of(tags.get(language)).pool());
      new PicturePack(PicturePack.Topic.ALL, tags.get(language))
          .entries()
          .forEach(picture -> words.add(picture.word()));
      for (String word : words) {
        LANGUAGES_BY_HASH[slot(word)] |= 1 << language;
      }
    }
  }

  private KnownWords() {}

  /** For each word of a text, a bit for each language that knows it. */
  static int[] languagesOf(String text) {
    int[] languages = new int[text.length() / SHORTEST];
    int count = 0;
    for (int start = 0, end = 0; end <= text.length(); end++) {
      if (end == text.length() || !Character.isLetter(text.charAt(end))) {
        if (end - start >= SHORTEST) {
          languages[count++] = LANGUAGES_BY_HASH[slot(text.substring(start, end))];
        }
        start = end + 1;
      }
    }
    return Arrays.copyOf(languages, count);
  }

  /** How much of some texts, given by {@link #languagesOf}, the best single language knows. */
  static double share(List<int[]> texts) {
    double[] known = new double[Integer.SIZE];
    for (int[] words : texts) {
      for (int languages : words) {
        for (int rest = languages; rest != 0; rest &= rest - 1) {
          known[Integer.numberOfTrailingZeros(rest)] += 1.0 / words.length;
        }
      }
    }
    return Arrays.stream(known).max().orElseThrow() / Math.max(1, texts.size());
  }

  private static int slot(String word) {
    return (word.toLowerCase(Locale.ROOT).hashCode() * 0x9E3779B1) >>> (Integer.SIZE - BITS);
  }
}
