package hangman.words.pipeline;

import hangman.words.ListNote;
import hangman.words.format.Row.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a list, split into cells.
 *
 * @param line where it starts
 * @param marked whether it had a number or a bullet, which is not in the cells
 * @param flaw what the user should be told about it
 * @param filled how many cells hold something
 * @param lead the first of them, stripped
 */
record ListRow(
    int line,
    List<String> cells,
    Kind kind,
    Look look,
    boolean marked,
    ListNote.@Nullable Kind flaw,
    int filled,
    String lead) {
  ListRow(
      int line,
      List<String> cells,
      Kind kind,
      Look look,
      boolean marked,
      ListNote.@Nullable Kind flaw) {
    this(line, cells, kind, look, marked, flaw, filled(cells), lead(cells));
  }

  /**
   * How a row is set on the page.
   *
   * @param hashes the level of a Markdown heading, or 0
   * @param gap whether a blank line comes before it
   * @param rule the line of dashes or other signs before it, or ""
   */
  record Look(int indent, int hashes, Bold bold, boolean gap, String rule) {}

  /** How much of a line Markdown sets in bold. */
  enum Bold {
    NONE,
    START,
    WHOLE
  }

  String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  int width() {
    return cells.size();
  }

  private static int filled(List<String> cells) {
    int filled = 0;
    for (int column = 0; column < cells.size(); column++) {
      filled += isBlank(cells.get(column)) ? 0 : 1;
    }
    return filled;
  }

  /** The cells that hold something. */
  List<String> texts() {
    return cells.stream().filter(cell -> !isBlank(cell)).map(String::strip).toList();
  }

  /** The first column that holds something. */
  int leadColumn() {
    int column = 0;
    while (column < cells.size() && isBlank(cells.get(column))) {
      column++;
    }
    return column;
  }

  private static String lead(List<String> cells) {
    for (int column = 0; column < cells.size(); column++) {
      if (!isBlank(cells.get(column))) {
        return cells.get(column).strip();
      }
    }
    return "";
  }

  /** Whether it was a line of text, not a row of a sheet or table. */
  boolean isLine() {
    return kind != Kind.CELLS && kind != Kind.FIRST_OF_TABLE;
  }

  boolean isHeading() {
    return kind == Kind.HEADING;
  }

  /** Whether it could be an entry, and so says something of the list's layout. */
  boolean isContent() {
    return !isHeading() && flaw != ListNote.Kind.TOO_LONG;
  }

  boolean isSetApart() {
    return look.gap() || !look.rule().isEmpty();
  }

  /** One space may be a slip, or the alignment of 9 with 10. */
  boolean isIndentedUnder(ListRow above) {
    return look.indent() >= above.look.indent() + 2;
  }

  ListRow withCells(List<String> others) {
    return new ListRow(line, others, kind, look, marked, flaw);
  }

  /** The row with more text at the end of its last cell. */
  ListRow continued(String more) {
    List<String> longer = new ArrayList<>(cells);
    int last = longer.size() - 1;
    while (last > 0 && isBlank(longer.get(last))) {
      last--;
    }
    longer.set(last, longer.get(last) + " " + more);
    return withCells(longer);
  }

  /** Unlike {@link String#isBlank}, this counts no-break and zero-width spaces. */
  static boolean isBlank(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c) && c != '\u200B') {
        return false;
      }
    }
    return true;
  }

  static int words(String text) {
    int words = 0;
    for (int i = 0; i < text.length(); i++) {
      words += text.charAt(i) > ' ' && (i == 0 || text.charAt(i - 1) <= ' ') ? 1 : 0;
    }
    return words;
  }
}
