package hangman.messages;

import java.text.Bidi;

/**
 * Keeps right-to-left text from reordering the left-to-right message that it is put in. For the
 * window only: lines in the terminal carry no direction marks.
 */
public final class RightToLeft {
  // Not Unicode's isolates, U+2066 to U+2069: Java 17 asks the font for those, and few have them.
  private static final String LEFT_TO_RIGHT_MARK = Character.toString(0x200E);
  private static final String EMBED_LEFT_TO_RIGHT = Character.toString(0x202A);
  private static final String EMBED_RIGHT_TO_LEFT = Character.toString(0x202B);
  private static final String END_EMBEDDING = Character.toString(0x202C);

  private static final char FIRST_RIGHT_TO_LEFT = 0x590;

  private RightToLeft() {}

  /** The text between invisible marks, or as it is if it has no right-to-left character. */
  public static String of(String text) {
    if (!hasRightToLeft(text)) {
      return text;
    }
    boolean fromLeft = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    String embed = fromLeft ? EMBED_LEFT_TO_RIGHT : EMBED_RIGHT_TO_LEFT;
    return LEFT_TO_RIGHT_MARK + embed + text + END_EMBEDDING + LEFT_TO_RIGHT_MARK;
  }

  private static boolean hasRightToLeft(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_RIGHT_TO_LEFT) {
        byte direction = Character.getDirectionality(text.codePointAt(i));
        if (direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
            || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC) {
          return true;
        }
      }
    }
    return false;
  }
}
