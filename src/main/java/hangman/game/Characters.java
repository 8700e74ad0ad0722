package hangman.game;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of an {@link Alphabet}'s work that is the same in every language. */
public final class Characters {
  private static final int FIRST_COMBINING_MARK = 0x300;

  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int REPLACEMENT = 0xFFFD;

  /**
   * The signs that join two consonants into a conjunct: in Devanagari, Bengali, Gujarati, Odia,
   * Telugu, Kannada, Malayalam, Myanmar and Khmer.
   */
  private static final String VIRAMAS = "\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D\u1039\u17D2";

  /** Thai's and Lao's am are letters with keys of their own, though they cling to a consonant. */
  private static final String SPACING_VOWELS = "\u0E33\u0EB3";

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
        if (isLigature(c)) {
          tidy.append(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
        } else {
          tidy.appendCodePoint(c);
        }
      }
    }
    return hasNoMarks(tidy) ? tidy.toString() : Normalizer.normalize(tidy, Normalizer.Form.NFC);
  }

  /** Drops the accents of Latin, Greek and Cyrillic. Other scripts' marks are part of the word. */
  public static String withoutAccents(String text) {
    return Patterns.ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
  }

  /** Letters that are only typed as one: ĳ, ﬁ and its kin, and Arabic's lam with alef. */
  static boolean isLigature(int c) {
    return c == 'ĳ' || c == 'Ĳ' || (c >= 0xFB00 && c <= 0xFB06) || (c >= 0xFEF5 && c <= 0xFEFC);
  }

  /** Splits text into what takes a slot each: its {@link #clusters}, with Korean in jamo. */
  public static List<String> split(String text) {
    List<String> clusters = clusters(text);
    if (hasNoMarks(text)) {
      return clusters;
    }
    List<String> characters = new ArrayList<>(clusters.size());
    for (String cluster : clusters) {
      characters.addAll(partsOf(cluster));
    }
    return characters;
  }

  /** What takes a slot each in one cluster. */
  static List<String> partsOf(String cluster) {
    int last = cluster.length() - 1;
    if (last > 0 && SPACING_VOWELS.indexOf(cluster.charAt(last)) >= 0) {
      return List.of(cluster.substring(0, last), cluster.substring(last));
    }
    return Hangul.has(cluster.charAt(0))
        ? Hangul.jamoOf(cluster.charAt(0)).chars().mapToObj(Character::toString).toList()
        : List.of(cluster);
  }

  /** Splits text into what a reader sees as single characters. */
  public static List<String> clusters(String text) {
    List<String> characters = new ArrayList<>(text.length());
    if (hasNoMarks(text)) {
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        characters.add(c < ASCII.length ? ASCII[c] : String.valueOf(c));
      }
    } else {
      Matcher cluster = Patterns.CLUSTER.matcher(text);
      while (cluster.find()) {
        int last = characters.size() - 1;
        if (last >= 0 && formConjunct(characters.get(last), cluster.group())) {
          characters.set(last, characters.get(last) + cluster.group());
        } else {
          characters.add(cluster.group());
        }
      }
    }
    return characters;
  }

  /** Whether a letter is of a script that has conjuncts. */
  static boolean joinsConsonants(int letter) {
    return letter >= FIRST_COMBINING_MARK
        && VIRAMAS
            .chars()
            .anyMatch(
                virama -> Character.UnicodeScript.of(virama) == Character.UnicodeScript.of(letter));
  }

  /** Whether a letter is joined to the text before it, as य is in द्य. Java 17 parts them. */
  public static boolean formConjunct(String before, String letter) {
    int end = before.length() - 1;
    if (end > 0 && before.charAt(end) == JOINER) {
      end--;
    }
    return end >= 0
        && VIRAMAS.indexOf(before.charAt(end)) >= 0
        && isLetter(before)
        && isLetter(letter)
        && Character.UnicodeScript.of(before.charAt(end))
            == Character.UnicodeScript.of(letter.codePointAt(0));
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
  private static final class Patterns {
    static final Pattern ACCENT = Pattern.compile("[\u0300-\u036F]");
    static final Pattern CLUSTER = Pattern.compile("\\X");
  }
}
