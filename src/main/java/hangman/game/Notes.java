package hangman.game;

import java.util.BitSet;

/** The bracketed notes of a list's entry, as in "(to) whisper" or "maison (f.)". */
public final class Notes {
  private static final String OPENING = "([{（［【";
  private static final String CLOSING = ")]}）］】";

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

  private static String outside(String entry, BitSet noted) {
    StringBuilder rest = new StringBuilder();
    for (int i = noted.nextClearBit(0); i < entry.length(); i = noted.nextClearBit(i + 1)) {
      rest.append(entry.charAt(i));
    }
    return rest.toString();
  }
}
