package hangman.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.IntPredicate;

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
      return Optional.of(own(tag));
    }
    String language = tag.replace('_', '-').split("-", -1)[0].toLowerCase(Locale.ROOT);
    language = language.equals("no") || language.equals("nn") ? "nb" : language;
    return tags().contains(language) ? Optional.of(load(language, exactAccents)) : Optional.empty();
  }

  /** Every letter that a language's own words are written with. */
  static String nativeLetters(String tag) {
    return field(tag + ".letters") + field(tag + ".accents") + field(tag + ".folds");
  }

  /** Whether small letters are all usual in a language, and include any sign that it needs. */
  public static boolean couldBeIn(String tag, String letters) {
    String usual = field(tag + ".letters") + field(tag + ".accents");
    return letters.codePoints().allMatch(letter -> usual.indexOf(letter) >= 0)
        && hasSign(tag, letter -> letters.indexOf(letter) >= 0);
  }

  /** Estonian owns all of Finnish's letters, say, so a list is not taken for it without an õ. */
  static boolean hasSign(String tag, IntPredicate inList) {
    String signs = field(tag + ".signs");
    return signs.isEmpty() || signs.codePoints().anyMatch(inList);
  }

  static List<Integer> jamo() {
    return codePoints(field("ko.letters"));
  }

  static Alphabet withKeys(List<Integer> keys) {
    StringBuilder tag = new StringBuilder(OWN);
    keys.forEach(tag::appendCodePoint);
    return own(tag.toString());
  }

  /** A tag saved by 1.0.0 may name syllables and ligatures, which are played by their parts. */
  private static Alphabet own(String tag) {
    Set<Integer> keys = new LinkedHashSet<>();
    for (int key : codePoints(tag.substring(OWN.length()))) {
      if (Hangul.has(key)) {
        keys.addAll(jamo());
      } else if (Characters.isLigature(key)) {
        keys.addAll(codePoints(Characters.tidy(Character.toString(key))));
      } else {
        keys.add(key);
      }
    }
    List<Integer> kept = keys.stream().limit(Alphabet.MAX_LETTERS).toList();
    return new Alphabet(tag, "list's", kept, folds(""), Map.of(), List.of());
  }

  private static Alphabet load(String tag, boolean exactAccents) {
    String accents = field(tag + ".accents") + field(tag + ".loans");
    String letters = field(tag + ".letters") + (exactAccents ? accents : "");
    return new Alphabet(
        tag,
        nameOf(tag),
        codePoints(letters),
        folds(tag),
        exactAccents ? Map.of() : pairs("finds", tag),
        codePoints(field(tag + ".order")));
  }

  static Map<Integer, Integer> folds(String tag) {
    return pairs("folds", tag);
  }

  private static Map<Integer, Integer> pairs(String name, String tag) {
    Map<Integer, Integer> pairs = new HashMap<>();
    for (String pair : sharedAndOwn(name, tag)) {
      pairs.put(pair.codePointAt(0), pair.codePointAt(1));
    }
    return pairs;
  }

  /** The keys that a whole answer may spell with two others, as ß is spelt ss. */
  static Map<Integer, String> spellings(Alphabet alphabet) {
    Map<Integer, String> spellings = new HashMap<>();
    for (String spelling : sharedAndOwn("spelt", alphabet.tag())) {
      spellings.put(spelling.codePointAt(0), spelling.substring(1));
    }
    return spellings;
  }

  /**
   * The rows that a language's keys are set out in, with a dot for a gap; none if it has no such.
   */
  static List<List<Integer>> rows(Alphabet alphabet) {
    String rows = field(alphabet.tag() + ".rows");
    return rows.isEmpty()
        ? List.of()
        : Arrays.stream(rows.split(" ", -1)).map(Alphabets::codePoints).toList();
  }

  static String[] sharedAndOwn(String name, String tag) {
    String both = (field(name) + " " + field(tag + "." + name)).trim();
    return both.isEmpty() ? new String[0] : both.split(" ", -1);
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
