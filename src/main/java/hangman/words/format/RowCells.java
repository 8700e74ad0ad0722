package hangman.words.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A row being filled from left to right. Empty cells at its end take no room. */
final class RowCells {
  private final List<String> cells = new ArrayList<>();
  private final BitSet hidden;
  private int column;
  private int length;

  /** Hidden columns are left empty, so that the others keep their numbers. */
  RowCells(BitSet hidden) {
    this.hidden = hidden;
  }

  /** Goes on at a column, counted from 0. */
  void moveTo(int column) {
    this.column = column;
  }

  void add(String text, int times) {
    int end = (int) Math.min(Limits.COLUMNS, (long) column + times);
    for (int at = column; at < end && !text.isEmpty() && length < Limits.TEXT; at++) {
      while (cells.size() <= at) {
        cells.add("");
      }
      cells.set(at, hidden.get(at) ? "" : text);
      length += text.length();
    }
    column = end;
  }

  List<String> toList() {
    return List.copyOf(cells);
  }
}
