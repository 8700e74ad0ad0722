package hangman.words.pipeline;

import hangman.words.ListOptions;
import hangman.words.format.FormatException;
import hangman.words.format.Row;
import hangman.words.format.RowSource;
import java.util.ArrayList;
import java.util.List;

/** The first rows of a list, from which its layout is judged. */
final class Sample {
  static final int ROWS = 200;

  private static final int MAX_CHARACTERS = 1 << 17;

  private final List<Row> rows = new ArrayList<>();
  private int counted;
  private long characters;
  private int onlyColumn = -1;

  Sample(RowSource source, int sheet) throws FormatException {
    source.read(sheet, this::add);
  }

  private boolean add(Row row) {
    rows.add(row);
    for (String cell : row.cells()) {
      characters += cell.length() + 1;
    }
    // A long comment at the top says nothing of the layout.
    counted += row.cells().isEmpty() || !row.cells().get(0).startsWith("#") ? 1 : 0;
    return counted < ROWS && characters < MAX_CHARACTERS;
  }

  List<Row> rows() {
    return rows;
  }

  /**
   * Where a sheet or table has one column of text, takes its cells for lines, so that they can be
   * split as a document's are. Naming that column of the sheet keeps them whole.
   */
  void takeOnlyColumnAsLines(ListOptions options) {
    int column = -1;
    for (Row row : rows) {
      if (!isLine(row)) {
        int only = onlyText(row);
        if (only < 0) {
          return;
        }
        column = Math.max(column, only);
      }
    }
    boolean named =
        column > 0
            && options.separator() == null
            && Integer.valueOf(column).equals(options.wordColumn());
    if (column >= 0 && !named) {
      onlyColumn = column;
      rows.replaceAll(this::asRead);
    }
  }

  boolean isOneColumn() {
    return onlyColumn >= 0;
  }

  /** A row of the list, in the form in which the sample holds its own. */
  Row asRead(Row row) {
    int column = onlyColumn < 0 || isLine(row) ? -1 : onlyText(row);
    if (column < 0) {
      return row;
    }
    boolean numbered =
        row.cells().subList(0, column).stream().anyMatch(cell -> !ListRow.isBlank(cell));
    return new Row(
        row.line(),
        List.of(row.cells().get(column)),
        numbered ? Row.Kind.ITEM : Row.Kind.PARAGRAPH);
  }

  boolean hasLines() {
    return rows.stream().anyMatch(Sample::isLine);
  }

  List<ListRow> split(String separator, boolean table, LineStyle style) {
    List<ListRow> split = new ArrayList<>();
    Splitter splitter = new Splitter(separator, table, style, split::add);
    for (Row row : rows) {
      splitter.take(row);
    }
    splitter.finish();
    return split;
  }

  private static boolean isLine(Row row) {
    return row.kind() != Row.Kind.CELLS && row.kind() != Row.Kind.FIRST_OF_TABLE;
  }

  /** The column of a row's last cell, if only a number comes before it; otherwise -1. */
  private static int onlyText(Row row) {
    int last = row.cells().size() - 1;
    while (last > 0 && ListRow.isBlank(row.cells().get(last))) {
      last--;
    }
    for (int column = 0; column < last; column++) {
      if (EntryFilter.hasLetter(row.cells().get(column)) || row.cells().get(column).contains("#")) {
        return -1;
      }
    }
    return last;
  }
}
