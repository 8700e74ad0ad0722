package hangman.game;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of an {@link Alphabet}'s work that is the same in every language. */
public final class Characters {
  private static final int FIRST_COMBINING_MARK = 0x300;
  private static final int FIRST_LIGATURE = 0xFB00;
  private static final int LAST_LIGATURE = 0xFB06;
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int REPLACEMENT = 0xFFFD;

  /** Shared, so that splitting a large dictionary does not make a string for every letter. */
  private static final String[] ASCII = new String[128];

  static {
    for (char c = 0; c < ASCII.length; c++) {
      ASCII[c] = String.valueOf(c);
    }
  }

  private Characters() {}

  /** Composes accents, drops invisible formatting, and leaves single spaces between words. */
  public static String tidy(String text) {
    StringBuilder tidy = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
        gap = !tidy.isEmpty();
      } else if (!isInvisible(c)) {
        if (gap) {
          tidy.append(' ');
          gap = false;
        }
        if (c >= FIRST_LIGATURE && c <= LAST_LIGATURE) {
          tidy.append(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
        } else {
          tidy.appendCodePoint(c);
        }
      }
    }
    return hasNoMarks(tidy) ? tidy.toString() : Normalizer.normalize(tidy, Normalizer.Form.NFC);
  }

  /** Splits text into what a reader sees as single characters. */
  public static List<String> split(String text) {
    List<String> characters = new ArrayList<>(text.length());
    if (hasNoMarks(text)) {
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        characters.add(c < ASCII.length ? ASCII[c] : String.valueOf(c));
      }
    } else {
      Matcher cluster = Clusters.PATTERN.matcher(text);
      while (cluster.find()) {
        characters.add(cluster.group());
      }
    }
    return characters;
  }

  /** Whether a character is a letter of any script; ʼ, ª and º are read as punctuation. */
  public static boolean isLetter(String character) {
    return !character.isEmpty() && isLetter(character.codePointAt(0));
  }

  public static boolean isLetter(int c) {
    return Character.isLetter(c)
        && Character.getType(c) != Character.MODIFIER_LETTER
        && c != 'ª'
        && c != 'º'
        && c != 'ℹ';
  }

  /** Whether text holds a control character or the mark left by bytes that were not text. */
  public static boolean isGarbled(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i)) || text.charAt(i) == REPLACEMENT) {
        return true;
      }
    }
    return false;
  }

  /** Formatting such as a byte order mark or a direction override; joiners shape what is seen. */
  public static boolean isInvisible(int c) {
    return Character.getType(c) == Character.FORMAT && c != JOINER && c != NON_JOINER;
  }

  private static boolean hasNoMarks(CharSequence text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_COMBINING_MARK) {
        return false;
      }
    }
    return true;
  }

  /** Compiled on first use, which plain Latin text never reaches. */
  private static final class Clusters {
    static final Pattern PATTERN = Pattern.compile("\\X");
  }
}
