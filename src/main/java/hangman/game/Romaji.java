package hangman.game;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Kana spelt in Latin letters, for a keyboard that has no way to type them. */
final class Romaji {
  private static final Alphabet HIRAGANA = Alphabets.named("ja", true).orElseThrow();
  private static final String VOWELS = "aiueo";

  /** Each kana, or pair of kana, with its spellings. */
  private static final Map<String, List<String>> SPELLINGS = new HashMap<>();

  private static final Map<String, String> KANA = new HashMap<>();
  private static final int LONGEST_SPELLING = 3;

  static {
    for (String each : Alphabets.sharedAndOwn("romaji", "ja")) {
      List<String> parts = List.of(each.split("/", -1));
      SPELLINGS.put(parts.get(0), parts.subList(1, parts.size()));
      parts.stream().skip(1).forEach(spelling -> KANA.putIfAbsent(spelling, parts.get(0)));
    }
  }

  private Romaji() {}

  /** Whether typed text is one of the usual ways to spell a word of kana. */
  static boolean spells(String typed, String word) {
    String kana =
        Arrays.stream(word.split("ー", -1)).map(HIRAGANA::spell).collect(Collectors.joining("ー"));
    StringBuilder ways = new StringBuilder();
    for (int at = 0; at < kana.length(); ) {
      String pair = kana.substring(at, Math.min(at + 2, kana.length()));
      String sound = SPELLINGS.containsKey(pair) ? pair : pair.substring(0, 1);
      ways.append(
          switch (sound) {
            case "っ" -> "[^" + VOWELS + "]";
            case "ー" -> "[" + VOWELS + "]?";
            case "う" -> "(?:u|(?<=o)o)";
            default ->
                "(?:" + String.join("|", SPELLINGS.getOrDefault(sound, List.of(sound))) + ")";
          });
      at += sound.length();
    }
    return !kana.isEmpty() && plain(typed).matches(ways.toString());
  }

  /** The kana that romaji most likely stands for; empty if it is not romaji. */
  static Optional<String> toKana(String typed) {
    String text = plain(typed);
    StringBuilder kana = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      // The second n of "onna" starts the next kana.
      int end = Math.min(text.length(), at + (text.startsWith("nn", at) ? 1 : LONGEST_SPELLING));
      while (end > at && !KANA.containsKey(text.substring(at, end))) {
        end--;
      }
      boolean doubled =
          text.startsWith(text.substring(at, at + 1), at + 1) || text.startsWith("tch", at);
      if (end == at && !doubled) {
        return Optional.empty();
      }
      kana.append(end == at ? "っ" : KANA.get(text.substring(at, end)));
      at = Math.max(end, at + 1);
    }
    return Optional.of(kana.toString()).filter(found -> !found.isEmpty());
  }

  /** Small letters alone, with a long vowel such as ō doubled. */
  private static String plain(String typed) {
    return Normalizer.normalize(typed.toLowerCase(Locale.ROOT), Normalizer.Form.NFKD)
        .replaceAll("(.)[\\u0302\\u0304]", "$1$1")
        .replaceAll("[\\s\\p{P}]", "");
  }
}
