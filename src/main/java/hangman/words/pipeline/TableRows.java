package hangman.words.pipeline;

import hangman.words.Entry;
import hangman.words.Spreadsheets;
import hangman.words.format.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes words and clues out of rows. Each table's columns are chosen from its own first rows. */
final class TableRows implements Stage {
  private final Dialect dialect;
  private final EntryFilter filter;
  private final Warnings notes;
  private final List<ListRow> waiting = new ArrayList<>();
  private HeaderRow header;
  private @Nullable ListRow firstRow;
  private @Nullable Columns columns;
  private @Nullable Columns firstColumns;
  private boolean html;

  TableRows(HeaderRow header, Dialect dialect, EntryFilter filter, Warnings notes) {
    this.header = header;
    this.dialect = dialect;
    this.filter = filter;
    this.notes = notes;
  }

  /** The rows from here on are another table's. */
  void start(HeaderRow names) {
    finish();
    header = names;
    firstRow = null;
    columns = null;
  }

  @Override
  public void take(ListRow row) {
    if (firstRow != null && isOfAnotherTable(row, firstRow)) {
      start(HeaderRow.NONE);
    }
    if (firstRow == null) {
      firstRow = row;
    }
    if (columns != null) {
      offer(row, columns);
      return;
    }
    waiting.add(row);
    if (waiting.size() == Sample.ROWS) {
      finish();
    }
  }

  @Override
  public void finish() {
    if (waiting.isEmpty()) {
      return;
    }
    Columns chosen = Columns.of(header, waiting, dialect, notes);
    Boolean declared = dialect.preamble().html();
    html =
        declared != null ? declared : dialect.html() || (header.width() < 2 && holdMarkup(waiting));
    columns = chosen;
    firstColumns = firstColumns == null ? chosen : firstColumns;
    for (ListRow row : waiting) {
      offer(row, chosen);
    }
    waiting.clear();
  }

  boolean isEmpty() {
    return firstRow == null;
  }

  /** Those of the first table, or null if no row came. */
  @Nullable Columns firstColumns() {
    return firstColumns;
  }

  private static boolean holdMarkup(List<ListRow> rows) {
    for (ListRow row : rows) {
      for (String cell : row.cells()) {
        // Plain lists, the bundled ones among them, need none of the patterns compiled.
        if ((cell.contains("<") || cell.contains("&n") || cell.contains("[s"))
            && CardMarkup.isIn(cell)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isOfAnotherTable(ListRow row, ListRow first) {
    return row.isLine() != first.isLine()
        || (row.kind() == Row.Kind.FIRST_OF_TABLE && row.width() != first.width());
  }

  private void offer(ListRow row, Columns chosen) {
    if (firstColumns != null && !firstColumns.exist()) {
      return;
    }
    if (row.flaw() != null) {
      notes.add(row.flaw(), row.line());
    }
    switch (chosen.use()) {
      case ONLY_WORDS -> offerEveryCell(row);
      case WORD_AND_REST -> offer(row.line(), row.cell(0), afterFirstCell(row));
      case WORD_AND_CLUE -> offerSideBySide(row, chosen);
    }
  }

  private void offerSideBySide(ListRow row, Columns chosen) {
    offer(row.line(), row.cell(chosen.word()), row.cell(chosen.clue()));
    for (int by = chosen.period(); by > 0 && by < row.width(); by += chosen.period()) {
      String word = row.cell(chosen.word() + by);
      if (!ListRow.isBlank(word)) {
        offer(row.line(), word, chosen.clue() < 0 ? "" : row.cell(chosen.clue() + by));
      }
    }
  }

  private void offerEveryCell(ListRow row) {
    boolean unsplit = dialect.separator().isEmpty() && row.isLine();
    String between = dialect.marked() ? "\\h{2,}" : unsplit ? "\\h+" : "\t";
    for (String cell : row.texts()) {
      for (String item : Grids.withoutTitle(cell).split(between, -1)) {
        offer(row.line(), dialect.marked() ? Markers.strip(item) : item, "");
      }
    }
  }

  private void offer(int line, String word, String clue) {
    if (dialect.preamble().isOwnExport()) {
      filter.offer(line, plain(word), plain(clue));
    } else if (Cloze.isIn(word)) {
      for (Entry gap : Cloze.entries(word)) {
        filter.offer(line, plain(gap.word()), plain(gap.clue()));
      }
    } else {
      filter.offer(line, plain(word), plain(Cloze.filled(clue)));
    }
  }

  private String plain(String cell) {
    boolean card = html || dialect.preamble().html() != null;
    return Spreadsheets.fromText(card ? CardMarkup.strip(cell, html) : cell);
  }

  private String afterFirstCell(ListRow row) {
    int end = row.width();
    while (end > 1 && row.cell(end - 1).isBlank()) {
      end--;
    }
    return String.join(dialect.separator(), row.cells().subList(1, end));
  }
}
