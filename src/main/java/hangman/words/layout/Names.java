package hangman.words.layout;

import hangman.game.Assets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/** The words that say how a list is laid out, in the groups of assets/list-names.properties. */
final class Names {
  private static final String LANGUAGE = "language.";
  private static final Map<String, Set<String>> GROUPS = new HashMap<>();
  private static final Map<String, String> TAGS = new HashMap<>();

  static {
    Properties groups = Assets.properties("list-names.properties");
    for (String group : groups.stringPropertyNames()) {
      for (String name : groups.getProperty(group).split(" +", -1)) {
        GROUPS.computeIfAbsent(group, empty -> new HashSet<>()).add(plain(name));
        if (group.startsWith(LANGUAGE)) {
          TAGS.put(plain(name), group.substring(LANGUAGE.length()));
        }
      }
    }
  }

  private Names() {}

  static boolean is(String group, String word) {
    return GROUPS.getOrDefault(group, Set.of()).contains(plain(word));
  }

  /** The tag of the language that has a name, or "". */
  static String tagOf(String name) {
    return TAGS.getOrDefault(plain(name), "");
  }

  static boolean isTag(String code) {
    return GROUPS.containsKey(LANGUAGE + code);
  }

  /** The tag for a locale such as "pt_BR" or a name such as "French", or "". */
  static String tagOfLocale(String locale) {
    String first = Phrases.firstWord(plain(locale));
    return first.matches("[a-z]{2,3}") ? first : tagOf(first);
  }

  /** Lower case without accents, and a space for whatever is not a letter. */
  static String plain(String text) {
    StringBuilder plain = new StringBuilder();
    String parts = Normalizer.normalize(text, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
    for (int i = 0; i < parts.length(); i++) {
      char c = parts.charAt(i);
      if (Character.getType(c) != Character.NON_SPACING_MARK) {
        plain.append(Character.isLetter(c) ? c : ' ');
      }
    }
    return plain.toString().strip();
  }
}
