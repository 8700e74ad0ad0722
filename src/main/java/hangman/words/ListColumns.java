package hangman.words;

import hangman.words.ListNote.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the columns of words and of clues, by their names or else by what they hold. */
final class ListColumns {
  private static final int MAX_COLUMNS = 100;

  private final List<ListRow> rows;
  private final HeaderRow header;
  private final List<Column> columns = new ArrayList<>();

  /** Counts of a column's cells: those not blank, those that could be words, and different ones. */
  private record Column(int index, int filled, int wordy, int distinct) {
    boolean isText() {
      return wordy * 2 >= filled;
    }

    /** A topic or a part of speech. */
    boolean isCategory() {
      return filled >= 4 && distinct * 2 <= filled;
    }
  }

  ListColumns(List<ListRow> rows, HeaderRow header, ListPreamble preamble) {
    this.rows = rows;
    this.header = header;
    for (int index = 0, width = Math.min(width(), MAX_COLUMNS); index < width; index++) {
      int filled = 0;
      int wordy = 0;
      Set<String> distinct = new HashSet<>();
      for (ListRow row : rows) {
        String cell = row.cell(index).strip();
        if (!ListRow.isBlank(cell)) {
          filled++;
          wordy += EntryFilter.hasLetter(cell) && !isCode(cell) ? 1 : 0;
          distinct.add(cell);
        }
      }
      if (filled > 0 && !preamble.isReserved(index)) {
        columns.add(new Column(index, filled, wordy, distinct.size()));
      }
    }
  }

  int width() {
    int width = Math.max(1, header.width());
    for (ListRow row : rows) {
      width = Math.max(width, row.width());
    }
    return width;
  }

  /** The column of words, which is not the one the user chose for clues. */
  int word(int clue, ListNotes notes) {
    int named = header.wordColumn();
    if (named >= 0 && named != clue) {
      return named;
    }
    List<Column> texts = new ArrayList<>();
    for (Column column : columns) {
      if (column.index() != clue
          && column.isText()
          && column.filled() * 2 >= rows.size()
          && !header.rulesOut(column.index())) {
        texts.add(column);
      }
    }
    if (texts.isEmpty()) {
      return columns.stream()
          .filter(column -> column.wordy() > 0 && column.index() != clue)
          .map(Column::index)
          .findFirst()
          .orElse(0);
    }
    Column first = texts.get(0);
    if (texts.size() > 1 && first.isCategory() && !texts.get(1).isCategory()) {
      notes.add(Kind.COLUMN_GUESSED, 0, Integer.toString(texts.get(1).index() + 1));
      return texts.get(1).index();
    }
    if (texts.size() > 1 && meanWords(first) >= 3 && meanWords(texts.get(1)) < 1.5) {
      notes.add(Kind.COLUMN_GUESSED, 0, Integer.toString(first.index() + 1));
    }
    return first.index();
  }

  /** The column of clues, or {@link ListOptions#NO_CLUE}. */
  int clue(int word) {
    int named = header.clueColumn(word);
    if (named >= 0) {
      return named;
    }
    Column best = null;
    for (Column column : columns) {
      if (merit(column, word) > (best == null ? 0 : merit(best, word))) {
        best = column;
      }
    }
    return best == null ? ListOptions.NO_CLUE : best.index();
  }

  /** Numbers before the words count the rows; after them they may be clues, such as years. */
  private static int merit(Column column, int word) {
    if (column.index() == word || (column.index() < word && !column.isText())) {
      return 0;
    }
    if (!column.isText()) {
      return 1;
    }
    return (column.isCategory() ? 2 : 4) + (column.index() > word ? 1 : 0);
  }

  private double meanWords(Column column) {
    int words = 0;
    for (ListRow row : rows) {
      words += ListRow.words(row.cell(column.index()));
    }
    return words / (double) column.filled();
  }

  /** An id such as "W001" or a level such as "B2". */
  private static boolean isCode(String cell) {
    return Character.isDigit(cell.charAt(cell.length() - 1))
        && cell.matches("\\p{L}{1,3}[-_.\\d]+");
  }
}
