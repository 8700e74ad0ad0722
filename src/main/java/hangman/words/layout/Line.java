package hangman.words.layout;

import hangman.words.format.Row;
import java.util.ArrayList;
import java.util.List;

/** A row of a list without its markup, which {@code look} records. Text is one cell until split. */
record Line(int number, List<String> cells, Look look) {
  /**
   * How a row is set on the page.
   *
   * @param hashes the level of a Markdown heading, or 0
   * @param marked whether it had a number or a bullet
   * @param emphasised whether all of it is bold or italic
   * @param above {@link #GAP} or the line of dashes or other signs before it, or ""
   */
  record Look(
      Row.Kind kind, int hashes, int indent, boolean marked, boolean emphasised, String above) {}

  static final String GAP = " ";

  static Line asWritten(Row row) {
    return new Line(row.line(), row.cells(), new Look(row.kind(), 0, 0, false, false, ""));
  }

  Line with(List<String> others) {
    return new Line(number, others, look);
  }

  String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  int width() {
    return cells.size();
  }

  /** The cells that hold something. */
  List<String> texts() {
    List<String> texts = new ArrayList<>(2);
    for (String cell : cells) {
      if (!Phrases.isBlank(cell)) {
        texts.add(cell.strip());
      }
    }
    return texts;
  }

  /** The first of its texts, or "". */
  String lead() {
    for (String cell : cells) {
      if (!Phrases.isBlank(cell)) {
        return cell.strip();
      }
    }
    return "";
  }

  /** Whether it has only one text, and so no clue. */
  boolean isAlone() {
    int filled = 0;
    for (int column = 0; column < cells.size() && filled < 2; column++) {
      filled += Phrases.isBlank(cells.get(column)) ? 0 : 1;
    }
    return filled < 2;
  }

  boolean isOfTable() {
    return look.kind == Row.Kind.CELLS || look.kind == Row.Kind.FIRST_OF_TABLE;
  }

  boolean isHeading() {
    return look.kind == Row.Kind.HEADING;
  }

  boolean isSetApart() {
    return !look.above.isEmpty();
  }

  /** One space may be a slip, or the alignment of 9 with 10. */
  boolean isIndentedUnder(Line other) {
    return look.indent >= other.look.indent + 2;
  }
}
