package hangman.words.format;

import hangman.words.format.Row.Kind;
import java.util.List;
import java.util.function.Predicate;

/** Hands on the rows that are not blank, for as long as they are wanted. */
final class RowSink {
  private final Predicate<Row> rows;
  private final Runnable stop;
  // A few bytes can repeat a long text or reach a far column, so the file's size is no bound.
  private final Allowance given = Allowance.toUnpack();
  private boolean wanted = true;

  /** Runs {@code stop} when {@code rows} has had enough. */
  RowSink(Predicate<Row> rows, Runnable stop) {
    this.rows = rows;
    this.stop = stop;
  }

  void give(int line, List<String> cells, Kind kind) throws FormatException {
    if (!wanted) {
      return;
    }
    boolean blank = true;
    for (String cell : cells) {
      given.spend(cell.length() + 1L);
      blank = blank && cell.isBlank();
    }
    if (!blank && !rows.test(new Row(line, cells, kind))) {
      wanted = false;
      stop.run();
    }
  }

  void giveEntry(int line, String word, String clue) throws FormatException {
    give(line, clue.isBlank() ? List.of(word) : List.of(word, clue), Kind.CELLS);
  }
}
