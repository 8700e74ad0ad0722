package hangman.words.pipeline;

import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListShape;
import java.util.List;

/**
 * Where one table keeps its entries.
 *
 * @param clue a column, or {@link ListOptions#NO_CLUE}
 * @param period how far to the right the same columns come again, or 0
 */
record Columns(Use use, int word, int clue, int width, int period, HeaderRow header) {
  /** What a row holds. */
  enum Use {
    WORD_AND_CLUE,
    /** The clue holds the separator unquoted, as Quizlet's do. */
    WORD_AND_REST,
    ONLY_WORDS
  }

  /** Chooses by a table's header and first rows, and by what the user chose. */
  static Columns of(HeaderRow header, List<ListRow> rows, Dialect dialect, Warnings notes) {
    ListOptions options = dialect.options();
    ColumnGuess guess = new ColumnGuess(rows, header, dialect.preamble());
    boolean mayWiden = guess.width() == 1 && (!dialect.separator().isEmpty() || !areLines(rows));
    int width = mayWiden ? 2 : guess.width();
    if (holdsOnlyWords(header, rows, dialect)) {
      return new Columns(Use.ONLY_WORDS, 0, ListOptions.NO_CLUE, width, 0, HeaderRow.NONE);
    }
    Integer chosenWord = options.wordColumn();
    Integer chosenClue = options.clueColumn();
    int clue = chosenClue == null ? ListOptions.NO_CLUE : Math.max(chosenClue, ListOptions.NO_CLUE);
    int word = chosenWord == null ? guess.word(clue, notes) : chosenWord;
    int period = header.width() > 0 ? header.period() : Grids.period(rows);
    if (chosenClue == null) {
      // The first clue may come after the sample.
      clue = mayWiden ? 1 : guess.clue(word, period);
      if (header.width() == 0 && options.shape() == null && period == 0) {
        noteDoubts(rows, dialect, notes);
      }
    }
    boolean rest = word == 0 && clue == 1 && areLines(rows) && isSplitOnce(header, rows, dialect);
    return new Columns(
        rest ? Use.WORD_AND_REST : Use.WORD_AND_CLUE, word, clue, width, period, header);
  }

  boolean exist() {
    return word >= 0 && Math.max(word, clue) < width;
  }

  private static boolean areLines(List<ListRow> rows) {
    return rows.isEmpty() || rows.get(0).isLine();
  }

  private static boolean holdsOnlyWords(HeaderRow header, List<ListRow> rows, Dialect dialect) {
    ListOptions options = dialect.options();
    if (options.shape() != null) {
      return options.shape() == ListShape.CELLS;
    }
    return leavesRoomForOnlyWords(options)
        && (dialect.runOfWords()
            || header.namesParts()
            || (header.width() == 0
                && dialect.marked()
                && dialect.separator().isBlank()
                && Grids.isNumbered(rows)));
  }

  static boolean leavesRoomForOnlyWords(ListOptions options) {
    return (options.clueColumn() == null || options.clueColumn() < 0)
        && (options.wordColumn() == null || options.wordColumn() == 0);
  }

  private static void noteDoubts(List<ListRow> rows, Dialect dialect, Warnings notes) {
    if (dialect.preamble().lines() > 0) {
      return;
    }
    if (rows.size() == 1
        && dialect.options().separator() == null
        && isDoubtfulAlone(rows.get(0), dialect.separator())) {
      notes.add(Kind.SINGLE_ROW, rows.get(0).line());
    }
    if (dialect.options().wordColumn() == null && Grids.isOfSingleWords(rows)) {
      notes.add(Kind.MAYBE_GRID, 0);
    }
  }

  /** One row alone could be a word and its clue, a phrase, or several words. */
  private static boolean isDoubtfulAlone(ListRow row, String separator) {
    if (separator.isEmpty() && row.isLine()) {
      return ListRow.words(row.cell(0)) > 5 && !Cloze.isIn(row.cell(0));
    }
    return row.filled() > (separator.equals(",") || separator.equals(":") ? 1 : 2);
  }

  private static boolean isSplitOnce(HeaderRow header, List<ListRow> rows, Dialect dialect) {
    if (!Dialect.isPunctuation(dialect.separator(), dialect.preamble())) {
      return false;
    }
    if (header.width() > 0) {
      return header.width() == 2;
    }
    return rows.stream().filter(row -> row.width() == 2).count() * 5 >= rows.size()
        || rows.stream()
            .allMatch(row -> !row.cell(1).startsWith(" ") && row.cell(2).startsWith(" "));
  }
}
