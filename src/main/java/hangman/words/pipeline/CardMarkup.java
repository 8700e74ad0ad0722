package hangman.words.pipeline;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the HTML and sounds out of the fields of Anki and Moodle. */
final class CardMarkup {
  private static final Pattern SIGN =
      Pattern.compile("(?i)<br ?/?>|</(div|span|b|i|u|p)>|<img |&nbsp;|\\[sound:");
  private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");
  private static final Pattern BREAK =
      Pattern.compile("(?i)</?(br|div|p|li|ul|ol|tr|td|hr|h\\d)\\b[^<>]*+>");
  private static final Pattern TAG =
      Pattern.compile("(?i)<(style|script)\\b[^<>]*+>[^<]*+|<[/!]?[a-z-][^<>]*+>");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|([a-zA-Z]{2,8}));");
  private static final Map<String, String> NAMED =
      Map.ofEntries(
          Map.entry("amp", "&"),
          Map.entry("lt", "<"),
          Map.entry("gt", ">"),
          Map.entry("quot", "\""),
          Map.entry("apos", "'"),
          Map.entry("nbsp", " "),
          Map.entry("szlig", "ß"),
          Map.entry("oelig", "œ"),
          Map.entry("aelig", "æ"),
          Map.entry("oslash", "ø"),
          Map.entry("iquest", "¿"),
          Map.entry("iexcl", "¡"),
          Map.entry("lsquo", "‘"),
          Map.entry("rsquo", "’"),
          Map.entry("ldquo", "“"),
          Map.entry("rdquo", "”"),
          Map.entry("ndash", "–"),
          Map.entry("mdash", "—"),
          Map.entry("hellip", "…"));
  private static final Map<String, String> ACCENTS =
      Map.of(
          "grave", "\u0300", "acute", "\u0301", "circ", "\u0302", "tilde", "\u0303", "uml",
          "\u0308", "ring", "\u030A", "cedil", "\u0327");

  private CardMarkup() {}

  /** Whether a cell holds markup, as exports from before Anki wrote header lines may. */
  static boolean isIn(String cell) {
    return SIGN.matcher(cell).find();
  }

  static String strip(String field, boolean html) {
    String text = SOUND.matcher(field).replaceAll(" ");
    if (!html) {
      return text;
    }
    text = TAG.matcher(BREAK.matcher(text).replaceAll(" ")).replaceAll("");
    return ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(character(entity)));
  }

  private static String character(MatchResult entity) {
    String name = entity.group(3);
    if (name != null) {
      String accent = ACCENTS.get(name.substring(1));
      return accent != null ? name.charAt(0) + accent : NAMED.getOrDefault(name, entity.group());
    }
    int c =
        entity.group(1) != null
            ? Integer.parseInt(entity.group(1))
            : Integer.parseInt(entity.group(2), 16);
    return Character.isValidCodePoint(c) && Character.getType(c) != Character.SURROGATE
        ? Character.toString(c)
        : "\uFFFD";
  }
}
