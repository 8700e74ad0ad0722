package hangman.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Keeps a clue from giving its answer away. */
public final class Masking {
  /** The same whatever the answer's length. */
  private static final String GAP = "_____";

  /** A shorter answer turns up inside other words by chance, where a gap would only point at it. */
  private static final int FOUND_ANYWHERE = 4;

  private static final List<String> ENDINGS = List.of("", "s", "es");

  private Masking() {}

  /** The clue with a gap wherever it has the answer, whatever the case, accents or punctuation. */
  public static String hide(String answer, String clue) {
    String wanted = folded(Notes.without(answer));
    Folded folded = new Folded(clue);
    StringBuilder masked = new StringBuilder();
    int copied = 0;
    int at = wanted.isEmpty() ? -1 : folded.text.indexOf(wanted);
    while (at >= 0) {
      int end = at + wanted.length();
      boolean gives =
          wanted.length() >= FOUND_ANYWHERE || hasNoSpaces(wanted) || folded.isWord(at, end);
      if (gives) {
        masked.append(clue, copied, Math.max(copied, folded.starts.get(at))).append(GAP);
        copied = end < folded.starts.size() ? folded.starts.get(end) : clue.length();
      }
      at = folded.text.indexOf(wanted, gives ? end : at + 1);
    }
    return masked.append(clue, copied, clue.length()).toString();
  }

  static String folded(String text) {
    return new Folded(text).text.toString().strip();
  }

  /** Whether a script is written with no spaces between its words. */
  private static boolean hasNoSpaces(String word) {
    int first = word.codePointAt(0);
    return first > 0xFF
        && switch (Character.UnicodeScript.of(first)) {
          case HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER, MYANMAR -> true;
          default -> false;
        };
  }

  /** Bare small letters and digits, with one space for each run of anything else. */
  private static final class Folded {
    final StringBuilder text = new StringBuilder();

    /** Where each char came from. */
    final List<Integer> starts = new ArrayList<>();

    Folded(String written) {
      int start = 0;
      for (String character : Characters.clusters(written)) {
        String bare = Character.isLetterOrDigit(character.codePointAt(0)) ? bare(character) : " ";
        if (!bare.equals(" ") || !isBreak(text.length() - 1)) {
          text.append(bare);
          starts.addAll(Collections.nCopies(bare.length(), start));
        }
        start += character.length();
      }
    }

    private static String bare(String character) {
      String small = character.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
      return small.length() == 1 && small.charAt(0) < 0x80
          ? small
          : Characters.withoutAccents(small).replace("ß", "ss");
    }

    boolean isWord(int start, int end) {
      for (String ending : ENDINGS) {
        if (isBreak(start - 1)
            && text.indexOf(ending, end) == end
            && isBreak(end + ending.length())) {
          return true;
        }
      }
      return false;
    }

    private boolean isBreak(int at) {
      return at < 0 || at >= text.length() || text.charAt(at) == ' ';
    }
  }
}
