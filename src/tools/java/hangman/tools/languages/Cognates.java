package hangman.tools.languages;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds the other languages that have a word much like one, as many have "giraffe". */
final class Cognates {
  /** Letters, and under each the one that stands for its sound. A dash is no sound. */
  private static final String WRITTEN =
      "cqwyjzxøæœłıßhабвгґдеєжзиіклмнопрстуфхцчшщъыьэюяαβγδεζηθικλμνξοπρσςτυφχψω";

  private static final String SPOKEN =
      "kkviiskoeelis-abvggdeegsiiklmnoprstufkkkss-i-euaabgdesetiklmnkoprsstifkpo";

  private final Map<String, Set<String>> tagsByKey = new HashMap<>();

  void add(String tag, Collection<String> words) {
    words.forEach(word -> tagsByKey.computeIfAbsent(key(word), key -> new HashSet<>()).add(tag));
  }

  /** How many languages but {@code tag} have a word with this {@link #key}. */
  int others(String tag, String key) {
    Set<String> tags = tagsByKey.getOrDefault(key, Set.of());
    return tags.size() - (tags.contains(tag) ? 1 : 0);
  }

  /** Roughly how a word sounds, without doubled letters or a last vowel. */
  static String key(String word) {
    StringBuilder key = new StringBuilder();
    for (char c : Sources.bare(word.toLowerCase(Locale.ROOT)).replace("ph", "f").toCharArray()) {
      char sound = WRITTEN.indexOf(c) < 0 ? c : SPOKEN.charAt(WRITTEN.indexOf(c));
      if (sound != '-' && (key.isEmpty() || key.charAt(key.length() - 1) != sound)) {
        key.append(sound);
      }
    }
    int last = key.length() - 1;
    return last > 3 && "aeiou".indexOf(key.charAt(last)) >= 0
        ? key.substring(0, last)
        : key.toString();
  }
}
