package hangman.words.pipeline;

import hangman.words.pipeline.ListRow.Bold;
import java.util.regex.Pattern;

/** The marks of Markdown, which typed and pasted lists often have. */
final class Markdown {
  private static final String RULE_SIGNS = "-=_*~+#?.:|<>/\\@%$^&!─━═—–";
  private static final int TAB_WIDTH = 4;

  private Markdown() {}

  /** How many #s make a line a heading or a comment, or 0. */
  static int headingLevel(String line) {
    int level = 0;
    while (level < line.length() && line.charAt(level) == '#') {
      level++;
    }
    return level > 1 || line.startsWith("# ") ? level : 0;
  }

  /** A code fence, or a line of dashes or other signs. */
  static boolean isRule(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) != ' ' && RULE_SIGNS.indexOf(line.charAt(i)) < 0) {
        return line.startsWith("```");
      }
    }
    return !line.isBlank();
  }

  static int indent(String line) {
    int indent = 0;
    for (int i = 0; i < line.length() && (line.charAt(i) == ' ' || line.charAt(i) == '\t'); i++) {
      indent += line.charAt(i) == ' ' ? 1 : TAB_WIDTH;
    }
    return indent;
  }

  static Bold bold(String line) {
    int end = line.startsWith("**") ? line.indexOf("**", 3) : -1;
    if (end < 0) {
      return Bold.NONE;
    }
    return Patterns.AFTER_WORD.matcher(line.substring(end + 2)).matches() ? Bold.WHOLE : Bold.START;
  }

  /** Drops emphasis, code marks and the addresses of links from text that starts with one. */
  static String plain(String text) {
    int start = 0;
    while (start < text.length() && (text.charAt(start) == ' ' || text.charAt(start) == '|')) {
      start++;
    }
    if (start == text.length() || "*_`[".indexOf(text.charAt(start)) < 0) {
      return text;
    }
    String unlinked = Patterns.LINK.matcher(text).replaceAll("$1");
    return Patterns.EMPHASIS.matcher(unlinked).replaceAll("$2");
  }

  private static final class Patterns {
    static final Pattern EMPHASIS =
        Pattern.compile(
            "(?<![\\p{L}*_])(\\*{1,3}|_{1,2}|`)([^\\s*_`][^*_`\\t]*+)(?<! )\\1(?![*_])");
    static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]++)]\\([^()\\s]*[/.#][^()\\s]*+\\)");
    static final Pattern AFTER_WORD = Pattern.compile("[\\s:]*+([*_]?\\([^()]*+\\)[*_]?)?[\\s:]*+");
  }
}
