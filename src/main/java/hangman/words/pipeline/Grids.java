package hangman.words.pipeline;

import java.util.List;

/** Recognises lists that have more than one entry in a row. */
final class Grids {
  private Grids() {}

  /** Whether the rows are "cat, dog, fish", on one line or wrapped over several. */
  static boolean isRunOfWords(List<ListRow> rows) {
    List<ListRow> wide = rows.stream().dropWhile(row -> row.filled() == 1).toList();
    if (wide.isEmpty() || wide.get(0).filled() < 3) {
      return false;
    }
    boolean spaced = wide.stream().allMatch(row -> row.filled() < 2 || row.cell(1).startsWith(" "));
    return rows.size() == 1 || (areMostlySingle(wide) && (spaced || wide.size() == 1));
  }

  static boolean areMostlySingle(List<ListRow> rows) {
    List<String> cells = cells(rows);
    return cells.stream().filter(cell -> ListRow.words(withoutTitle(cell)) == 1).count() * 4
        >= cells.size() * 3L;
  }

  /** The word of "Week 1: cat", which starts a run. */
  static String withoutTitle(String cell) {
    int colon = cell.indexOf(": ");
    return colon > 0 && TitleLines.hasPart(cell.substring(0, colon))
        ? cell.substring(colon + 2)
        : cell;
  }

  /** Whether a numbered list is set in columns, as on a worksheet. */
  static boolean isNumbered(List<ListRow> rows) {
    long numbered =
        rows.stream()
            .filter(row -> row.filled() > 1)
            .map(row -> row.texts().get(1))
            .filter(cell -> cell.matches("\\d+[.)]\\h.*"))
            .count();
    return numbered * 2 > rows.size();
  }

  /** Columns of different single words could as well be one list set in a grid. */
  static boolean isOfSingleWords(List<ListRow> rows) {
    if (rows.size() < 2 || rows.get(1).filled() < 3) {
      return false;
    }
    List<String> cells = cells(rows);
    return cells.stream().allMatch(cell -> cell.codePoints().allMatch(Character::isLetter))
        && cells.stream().distinct().count() == cells.size();
  }

  /** How far apart the columns of numbers are where numbered lists stand side by side, or 0. */
  static int period(List<ListRow> rows) {
    if (rows.size() < 2) {
      return 0;
    }
    ListRow first = rows.get(0);
    int start = first.marked() ? 0 : first.leadColumn();
    for (int column = start + 2; column + 1 < first.width(); column++) {
      int number = number(first, column);
      boolean follows =
          number == rows.size() + 1 || (number == 2 && number(rows.get(1), column) == 4);
      if (follows
          && (first.marked() || number(first, start) == 1)
          && number(rows.get(1), column) > number) {
        return column - start;
      }
    }
    return 0;
  }

  private static int number(ListRow row, int column) {
    String cell = row.cell(column).strip();
    return cell.matches("\\d{1,4}[.)]?") ? Integer.parseInt(cell.replaceAll("\\D", "")) : -1;
  }

  private static List<String> cells(List<ListRow> rows) {
    return rows.stream().flatMap(row -> row.texts().stream()).toList();
  }
}
