package hangman.words;

import java.util.regex.Pattern;

/** Keeps text as text in a spreadsheet. */
public final class Spreadsheets {
  /** Without a byte order mark Excel reads a CSV file in the system's code page. */
  public static final String UTF_8_MARK = "\uFEFF";

  private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";

  /** A formula, a truth value, a number, a date or a time. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "[=+\\-@].*|true|false|[\\d.,]+(e[-+]?\\d+)?|[\\d:]+ ?[ap]m|(?=.*\\d)[\\d ./-]*"
              + MONTH
              + "[\\d ,./-]*",
          Pattern.CASE_INSENSITIVE);

  private Spreadsheets() {}

  /** Puts an apostrophe before a cell that a spreadsheet would take for something else. */
  public static String asText(String cell) {
    return NOT_TEXT.matcher(cell).matches() ? "'" + cell : cell;
  }

  /** Undoes {@link #asText}. */
  public static String fromText(String cell) {
    return cell.startsWith("'") && NOT_TEXT.matcher(cell.substring(1)).matches()
        ? cell.substring(1)
        : cell;
  }
}
