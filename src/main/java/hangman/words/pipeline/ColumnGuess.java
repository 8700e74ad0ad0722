package hangman.words.pipeline;

import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.text.Preamble;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the columns of words and of clues, by their names or else by what they hold. */
final class ColumnGuess {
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

  ColumnGuess(List<ListRow> rows, HeaderRow header, Preamble preamble) {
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
  int word(int clue, Warnings notes) {
    int named = header.wordColumn();
    if (named >= 0 && named != clue && header.role(named) != HeaderRow.Role.LANGUAGE) {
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
    if (named >= 0 && named != clue) {
      return besideLanguage(named, texts, notes);
    }
    if (texts.isEmpty()) {
      return columns.stream()
          .filter(column -> column.wordy() > 0 && column.index() != clue)
          .map(Column::index)
          .findFirst()
          .orElse(0);
    }
    Column first = texts.get(0);
    if (rows.stream().anyMatch(row -> Cloze.isIn(row.cell(first.index())))) {
      return first.index();
    }
    if (texts.size() > 1 && first.isCategory() && !texts.get(1).isCategory()) {
      return guessed(texts.get(1).index(), first.index(), notes);
    }
    if (texts.size() > 1 && meanWords(first) >= 3 && meanWords(texts.get(1)) < 1.5) {
      return guessed(first.index(), texts.get(1).index(), notes);
    }
    return first.index();
  }

  /** In "pinyin, hanzi, english" the only language that is named is the translation's. */
  private int besideLanguage(int named, List<Column> texts, Warnings notes) {
    for (Column column : texts) {
      if (column.index() < named && !column.isCategory()) {
        boolean translates = header.clueColumn(named) < 0 && meanWords(column) < 4;
        if (translates && texts.size() == 2) {
          return column.index();
        }
        return translates
            ? guessed(column.index(), named, notes)
            : guessed(named, column.index(), notes);
      }
    }
    return named;
  }

  private static int guessed(int taken, int other, Warnings notes) {
    notes.add(Kind.COLUMN_GUESSED, 0, Integer.toString(taken + 1), Integer.toString(other + 1));
    return taken;
  }

  /**
   * The column of clues, or {@link ListOptions#NO_CLUE}.
   *
   * @param period where tables stand side by side, the width of each; otherwise 0
   */
  int clue(int word, int period) {
    int named = header.clueColumn(word);
    int end = period == 0 ? Integer.MAX_VALUE : word + period;
    if (named >= 0 && named < end) {
      return named;
    }
    Column best = null;
    for (Column column : columns) {
      if (column.index() < end
          && (period == 0 || column.isText())
          && merit(column, word) > (best == null ? 0 : merit(best, word))) {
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

  /** An id such as "W001", a level such as "B2", or a part such as "Week 3". */
  private static boolean isCode(String cell) {
    return !cell.isEmpty()
        && Character.isDigit(cell.charAt(cell.length() - 1))
        && (cell.matches("\\p{L}{1,3}[-_.\\d]+") || TitleLines.startsWithPart(cell));
  }
}
