package hangman.words.pipeline;

import hangman.words.ListOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a line at a separator, taking no notice of quotes. */
final class Separators {
  /** Stands for any dash between spaces, since word processors change some and not others. */
  static final String DASH = " - ";

  static final String SLASH = "/";

  /** The end of a word in bold, where a line starts with one. */
  static final String BOLD = "**";

  private static final List<String> TYPED = List.of("\t", DASH, ":", "=");

  private Separators() {}

  /** Whether a separator makes any number of columns; the others split a line once. */
  static boolean isTable(String separator) {
    return separator.length() == 1 && "\t,;|".contains(separator);
  }

  static List<String> split(String line, String separator, boolean table) {
    if (table) {
      return splitAll(line, separator);
    }
    return switch (separator) {
      case "" -> List.of(line);
      case DASH -> atDash(line);
      case SLASH -> atSlash(line);
      case BOLD -> splitOnce(line.startsWith(BOLD) ? line.substring(BOLD.length()) : line, BOLD);
      case ListOptions.CHANGE_OF_SCRIPT -> Scripts.split(line);
      default -> splitOnce(separator.isBlank() ? line.strip() : line, separator);
    };
  }

  /**
   * Splits a line that lacks its list's separator, since people who type a list are not consistent.
   * Notes have colons too, so only a line with a number or bullet is split at one.
   */
  static List<String> atAnotherTyped(String line, String separator, boolean marked) {
    if (TYPED.contains(separator)) {
      for (String other : marked ? List.of("\t", DASH, " = ", ": ") : List.of("\t", DASH, " = ")) {
        List<String> cells = split(line, other, false);
        if (cells.size() > 1 && ListRow.words(cells.get(0)) <= 3) {
          return cells;
        }
      }
    }
    return List.of(line);
  }

  private static List<String> splitAll(String line, String separator) {
    List<String> cells = new ArrayList<>(2);
    int from = 0;
    for (int at = line.indexOf(separator); at >= 0; at = line.indexOf(separator, from)) {
      cells.add(line.substring(from, at));
      from = at + separator.length();
    }
    cells.add(line.substring(from));
    return cells;
  }

  private static List<String> splitOnce(String line, String separator) {
    int at = line.indexOf(separator);
    return at < 0 ? List.of(line) : around(line, at, at + separator.length());
  }

  private static List<String> atDash(String line) {
    Matcher dash = Patterns.SPACED_DASH.matcher(line);
    return dash.find() || dash.reset().usePattern(Patterns.LOPSIDED_DASH).find()
        ? around(line, dash.start(), dash.end())
        : List.of(line);
  }

  private static List<String> atSlash(String line) {
    Matcher sounds = Patterns.PRONUNCIATION.matcher(line);
    if (sounds.lookingAt()) {
      return around(line, sounds.end(), sounds.end());
    }
    Matcher slash = Patterns.SLASH_AFTER_WORD.matcher(line);
    return slash.lookingAt() ? around(line, slash.end() - 1, slash.end()) : splitOnce(line, SLASH);
  }

  private static List<String> around(String line, int start, int end) {
    return List.of(line.substring(0, start), line.substring(end));
  }

  private static final class Patterns {
    static final Pattern SPACED_DASH = Pattern.compile("\\h[-–—]{1,2}\\h");
    static final Pattern LOPSIDED_DASH = Pattern.compile("(?<=\\S)(?:[-–]\\h|\\h[-–]|\\h?—)");
    static final Pattern PRONUNCIATION = Pattern.compile("[^/]+ (?=/[^/\\s][^/]*+(?<! )/)");

    /** Passes over the slashes of "le/la prof", "amigo/a" and "(m/f)". */
    static final Pattern SLASH_AFTER_WORD =
        Pattern.compile(
            "(?:(?:le|un|el|il|der|ein|o)/(?:la|une|una|die|eine|a) )?[^/(]*+(?:\\([^()]*+\\)[^/(]*+)?"
                + "(?:/-?(?:a|e|in)(?=/))?/");
  }
}
