package hangman.words.layout;

import hangman.words.ListOptions;
import hangman.words.format.FormatException;
import hangman.words.format.Row;
import hangman.words.format.RowSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The first rows of a sheet, from which its layout is judged. */
final class Sample {
  private static final int ROWS = 200;
  private static final int MOST_CHARACTERS = 1 << 17;

  private final int skipRows;
  private int counted;
  private long characters;

  Sample(ListOptions options) {
    skipRows = Objects.requireNonNullElse(options.skipRows(), 0);
  }

  static List<Row> of(RowSource source, int sheet, ListOptions options) throws FormatException {
    List<Row> rows = new ArrayList<>();
    Sample sample = new Sample(options);
    source.read(sheet, row -> rows.add(row) && sample.hasRoomAfter(row.line(), row.cells()));
    return rows;
  }

  /** Counts a row. A long comment at the top says nothing of the layout, and takes no room. */
  boolean hasRoomAfter(int line, List<String> cells) {
    counted += line <= skipRows || (!cells.isEmpty() && cells.get(0).startsWith("#")) ? 0 : 1;
    for (String cell : cells) {
      characters += cell.length() + 1;
    }
    return !isFull();
  }

  boolean isFull() {
    return counted >= ROWS || characters >= MOST_CHARACTERS;
  }
}
