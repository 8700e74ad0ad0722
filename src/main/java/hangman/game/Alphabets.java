package hangman.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** The alphabets described in assets/alphabets.properties, and those made to fit a list. */
public final class Alphabets {
  /** The tag of an alphabet made from a list is this, then its letters. */
  private static final String OWN = "own:";

  private static final Properties DATA = Assets.properties("alphabets.properties");
  public static final Alphabet ENGLISH = load("en", false);

  private Alphabets() {}

  public static List<String> tags() {
    return List.of(field("tags").split(" ", -1));
  }

  public static String nameOf(String tag) {
    return field(tag + ".name");
  }

  /** The alphabet for a tag such as {@code es} or {@code pt-BR}, or for another's own tag. */
  public static Optional<Alphabet> named(String tag, boolean exactAccents) {
    if (tag.startsWith(OWN) && tag.length() > OWN.length()) {
      return Optional.of(withKeys(codePoints(tag.substring(OWN.length()))));
    }
    String language = tag.replace('_', '-').split("-", -1)[0].toLowerCase(Locale.ROOT);
    language = language.equals("no") || language.equals("nn") ? "nb" : language;
    return tags().contains(language) ? Optional.of(load(language, exactAccents)) : Optional.empty();
  }

  /** Every letter that a language's own words are written with. */
  static String nativeLetters(String tag) {
    return field(tag + ".letters") + field(tag + ".accents") + field(tag + ".folds");
  }

  static Alphabet withKeys(List<Integer> keys) {
    List<Integer> kept = keys.subList(0, Math.min(keys.size(), Alphabet.MAX_LETTERS));
    StringBuilder tag = new StringBuilder(OWN);
    kept.forEach(tag::appendCodePoint);
    return new Alphabet(tag.toString(), "list's", kept, folds(""), List.of());
  }

  private static Alphabet load(String tag, boolean exactAccents) {
    String letters = field(tag + ".letters") + (exactAccents ? field(tag + ".accents") : "");
    return new Alphabet(
        tag, nameOf(tag), codePoints(letters), folds(tag), codePoints(field(tag + ".order")));
  }

  static Map<Integer, Integer> folds(String tag) {
    Map<Integer, Integer> folds = new HashMap<>();
    for (String pair : (field("folds") + " " + field(tag + ".folds")).trim().split(" ", -1)) {
      folds.put(pair.codePointAt(0), pair.codePointAt(1));
    }
    return folds;
  }

  private static List<Integer> codePoints(String text) {
    List<Integer> codePoints = new ArrayList<>();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      codePoints.add(text.codePointAt(i));
    }
    return codePoints;
  }

  private static String field(String key) {
    return DATA.getProperty(key, "");
  }

  public static boolean isVowel(Alphabet alphabet, int letter) {
    String vowels = field("vowels") + field(alphabet.tag() + ".vowels");
    return vowels.indexOf(letter) >= 0;
  }
}
