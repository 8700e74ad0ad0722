package hangman.words;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes the regular endings of English. */
final class Inflections {
  /** An ending, and what stands in its place in the base. */
  private record Rule(Pattern inflected, String base) {
    Rule(String inflected, String base) {
      this(Pattern.compile("^" + inflected + "$"), base);
    }
  }

  private static final String ENDING = "(?:ed|ing|er|est)";

  /** A stem that doubles its last letter, so that "hoped" is never from "hop". */
  private static final String SHORT_STEM = "[^aeiou]*[aeiou][^aeiouwxy]";

  private static final List<Rule> RULES =
      List.of(
          new Rule("(.{2,}[^s])s", "$1"),
          new Rule("(.+(?:[sxzo]|[cs]h))es", "$1"),
          new Rule("(.{2,})i(?:es|ed|er|est)", "$1y"),
          new Rule("(?!" + SHORT_STEM + ENDING + "$)(.{3,})" + ENDING, "$1"),
          new Rule("(.{2,})" + ENDING, "$1e"),
          new Rule("(.{2,}([^aeiou]))\\2" + ENDING, "$1"),
          new Rule("(.+)ying", "$1ie"),
          new Rule("(.{2,})ves", "$1f"),
          new Rule("(.{2,})ves", "$1fe"));

  private Inflections() {}

  /** What a word in small letters could be a form of, the likeliest first. Not all are words. */
  static List<String> basesOf(String word) {
    List<String> bases = new ArrayList<>();
    for (Rule rule : RULES) {
      Matcher matcher = rule.inflected().matcher(word);
      if (matcher.matches()) {
        bases.add(matcher.replaceFirst(rule.base()));
      }
    }
    return bases;
  }
}
