package hangman.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** The alphabets described in assets/alphabets.properties. */
public final class Alphabets {
  private static final Properties DATA = Assets.properties("alphabets.properties");
  public static final Alphabet ENGLISH = load("en");

  private Alphabets() {}

  private static Alphabet load(String tag) {
    List<Integer> letters = new ArrayList<>();
    for (char letter : field(tag + ".letters").toCharArray()) {
      letters.add((int) letter);
    }
    Map<Integer, Integer> folds = new HashMap<>();
    for (String pair : (field("folds") + " " + field(tag + ".folds")).trim().split(" ", -1)) {
      folds.put(pair.codePointAt(0), pair.codePointAt(1));
    }
    return new Alphabet(tag, field(tag + ".name"), letters, folds);
  }

  private static String field(String key) {
    return DATA.getProperty(key, "");
  }
}
