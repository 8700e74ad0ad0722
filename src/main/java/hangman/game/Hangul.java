package hangman.game;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Takes Korean syllables apart into the jamo of a keyboard, and puts them together again. */
public final class Hangul {
  /** The most jamo in one syllable. */
  static final int MOST_JAMO = 5;

  // In Unicode's order, from which a syllable's code point is worked out.
  private static final List<String> INITIALS = listOf("ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ");
  private static final List<String> VOWELS =
      listOf("ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ");
  private static final List<String> FINALS =
      listOf("ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ");

  /** The consonants from ㄱ to ㅎ as they are written alone. The vowels follow them. */
  private static final List<String> LONE_CONSONANTS =
      listOf("ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄸ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅃ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ");

  private static final int FIRST_INITIAL = 0x1100;
  private static final int FIRST_VOWEL = 0x1161;
  private static final int FIRST_FINAL = 0x11A8;

  private Hangul() {}

  /**
   * What is read in the slots from {@code from} up to {@code to}: a syllable, or one slot's text.
   */
  public record Block(int from, int to, String text) {
    public boolean isSyllable() {
      return to - from > 1;
    }
  }

  /** Whether a code point is a syllable or a jamo of modern Korean. */
  static boolean has(int c) {
    return isSyllable(c) || (c >= 'ㄱ' && c <= 'ㅣ');
  }

  private static boolean isSyllable(int c) {
    return c >= '가' && c <= '힣';
  }

  /** The jamo of a code point that this script {@link #has}. */
  static String jamoOf(int c) {
    if (!isSyllable(c)) {
      return c < 'ㅏ' ? LONE_CONSONANTS.get(c - 'ㄱ') : VOWELS.get(c - 'ㅏ');
    }
    String parts = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
    return INITIALS.get(parts.charAt(0) - FIRST_INITIAL)
        + VOWELS.get(parts.charAt(1) - FIRST_VOWEL)
        + (parts.length() > 2 ? FINALS.get(parts.charAt(2) - FIRST_FINAL) : "");
  }

  /** A text that is spelt out in jamo, as syllables. Any other text is unchanged. */
  public static String composed(String text) {
    boolean hasJamo = false;
    for (int i = 0; i < text.length(); i++) {
      if (isSyllable(text.charAt(i))) {
        return text;
      }
      hasJamo |= has(text.charAt(i));
    }
    if (!hasJamo) {
      return text;
    }
    StringBuilder composed = new StringBuilder();
    blocksOf(Characters.split(text)).forEach(block -> composed.append(block.text()));
    return composed.toString();
  }

  /** The slots as they are read, with the syllables that can be told from what they show. */
  public static List<Block> blocks(List<Slot> slots) {
    return blocksOf(slots.stream().map(Slot::text).toList());
  }

  private static List<Block> blocksOf(List<String> slots) {
    List<Block> blocks = new ArrayList<>();
    for (int at = 0; at < slots.size(); at = blocks.get(blocks.size() - 1).to()) {
      blocks.add(blockAt(slots, at));
    }
    return blocks;
  }

  private static Block blockAt(List<String> slots, int from) {
    int initial = INITIALS.indexOf(slots.get(from));
    String vowel = initial < 0 ? "" : longestOf(VOWELS, slots, from + 1, slots.size());
    if (vowel.isEmpty()) {
      return new Block(from, from + 1, slots.get(from));
    }
    int open = from + 1 + vowel.length();
    int limit = open;
    while (limit < slots.size() && !mayBeginSyllable(slots, limit)) {
      limit++;
    }
    String last = longestOf(FINALS, slots, open, limit);
    String parts =
        Character.toString(FIRST_INITIAL + initial)
            + Character.toString(FIRST_VOWEL + VOWELS.indexOf(vowel))
            + (last.isEmpty() ? "" : Character.toString(FIRST_FINAL + FINALS.indexOf(last)));
    return new Block(from, open + last.length(), Normalizer.normalize(parts, Normalizer.Form.NFC));
  }

  /** A consonant before a blank is left alone, as the blank may be its vowel. */
  private static boolean mayBeginSyllable(List<String> slots, int at) {
    String next = at + 1 < slots.size() ? slots.get(at + 1) : "";
    return VOWELS.contains(next) || next.equals(Slot.BLANK.text());
  }

  /** The two slots from {@code from}, or else the one, if they spell one of the choices. */
  private static String longestOf(List<String> choices, List<String> slots, int from, int limit) {
    for (int to = Math.min(limit, from + 2); to > from; to--) {
      String jamo = String.join("", slots.subList(from, to));
      if (choices.contains(jamo)) {
        return jamo;
      }
    }
    return "";
  }

  private static List<String> listOf(String spaced) {
    return List.of(spaced.split(" ", -1));
  }
}
