package hangman.game;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The bracketed notes of a list's entry, as in "(to) whisper" or "maison (f.)". */
public final class Notes {
  private static final String OPENING = "([{（［【";
  private static final String CLOSING = ")]}）］】";

  /** A judgement: this much of a word's start, and at least so many letters, gives it away. */
  private static final double STEM_SHARE = 0.6;

  private static final int SHORTEST_STEM = 3;

  /** Longer than an article. */
  private static final int LONG_WORD = 4;

  private Notes() {}

  /**
   * Which chars are in a note. An unclosed bracket makes none, and nor does an entry all in
   * brackets.
   */
  static BitSet in(String entry) {
    BitSet noted = new BitSet();
    for (int i = 0; i < entry.length(); i++) {
      int end = endOfNote(entry, i);
      if (end > i) {
        noted.set(i, end + 1);
        i = end;
      }
    }
    return noted.isEmpty() || outside(entry, noted).codePoints().anyMatch(Characters::isLetter)
        ? noted
        : new BitSet();
  }

  /** What is left to be guessed. */
  public static String without(String entry) {
    BitSet noted = in(entry);
    return noted.isEmpty() ? entry : Characters.tidy(outside(entry, noted));
  }

  /** Whether a note has the stem of an answer's main word, as "chevaux" has that of "le cheval". */
  static boolean givesAway(String note, List<String> answers) {
    List<String> said = wordsOf(note);
    for (String answer : answers) {
      if (isKana(answer) && Romaji.spells(note, answer)) {
        return true;
      }
      List<String> words = wordsOf(answer);
      int main = Math.min(LONG_WORD, words.stream().mapToInt(String::length).max().orElse(0));
      for (String word : words) {
        if (word.length() >= main && said.stream().anyMatch(other -> hasStem(other, word))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isKana(String word) {
    return word.matches("[\\p{IsHiragana}\\p{IsKatakana}ー ]+");
  }

  /** A short stem turns up inside other words by chance, so it counts only at their start. */
  private static boolean hasStem(String other, String word) {
    int length = Math.max(SHORTEST_STEM, (int) Math.ceil(word.length() * STEM_SHARE));
    String stem = word.substring(0, Math.min(length, word.length()));
    return other.startsWith(stem) || (word.length() >= LONG_WORD && other.contains(stem));
  }

  private static List<String> wordsOf(String text) {
    return Arrays.stream(Masking.folded(text).split(" ", -1))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static int endOfNote(String entry, int start) {
    int kind = OPENING.indexOf(entry.charAt(start));
    int depth = 0;
    for (int i = start; kind >= 0 && i < entry.length(); i++) {
      depth += entry.charAt(i) == OPENING.charAt(kind) ? 1 : 0;
      if (entry.charAt(i) == CLOSING.charAt(kind) && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  static String outside(String entry, BitSet noted) {
    StringBuilder rest = new StringBuilder();
    for (int i = noted.nextClearBit(0); i < entry.length(); i = noted.nextClearBit(i + 1)) {
      rest.append(entry.charAt(i));
    }
    return rest.toString();
  }
}
