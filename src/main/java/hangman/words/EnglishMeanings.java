package hangman.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.game.Assets;
import java.util.Arrays;
import java.util.List;

/**
 * The lines of assets/english/meanings.tsv: a word and its senses, in the order of their bytes.
 * They are read on first use, and searched as they are.
 */
final class EnglishMeanings {
  private static final byte[] TABLE = Assets.bytes("english/meanings.tsv");

  private EnglishMeanings() {}

  /** The senses of a word that is written exactly so, the usual one first. */
  static List<String> of(String word) {
    byte[] wanted = word.getBytes(UTF_8);
    int low = 0;
    int high = TABLE.length;
    while (low < high) {
      int start = (low + high) / 2;
      while (start > low && TABLE[start - 1] != '\n') {
        start--;
      }
      int tab = next('\t', start);
      int end = next('\n', tab);
      int order = Arrays.compareUnsigned(TABLE, start, tab, wanted, 0, wanted.length);
      if (order == 0) {
        return List.of(new String(TABLE, tab + 1, end - tab - 1, UTF_8).split("\t", -1));
      } else if (order < 0) {
        low = end + 1;
      } else {
        high = start;
      }
    }
    return List.of();
  }

  private static int next(char wanted, int from) {
    int at = from;
    while (TABLE[at] != wanted) {
      at++;
    }
    return at;
  }
}
