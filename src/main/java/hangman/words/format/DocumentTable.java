package hangman.words.format;

import hangman.words.format.Row.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A table in a document. The lines of a cell are joined by spaces, unless the row only lays out the
 * page: a box around a list, or lists side by side.
 */
final class DocumentTable implements Blocks {
  /** Two lines in every cell may be a word with its sound, and a meaning with an example. */
  private static final int LINES_OF_A_LIST = 3;

  /** A row with more lines than this is a layout, and need not be held to find out. */
  private static final int MOST_LINES_HELD = 2_000;

  private final Blocks out;
  private final List<Cell> cells = new ArrayList<>();
  private List<Line> lines = new ArrayList<>();
  private int column;
  private int place;
  private int linesHeld;
  private int lengthHeld;
  private boolean layout;
  private Kind nextKind = Kind.FIRST_OF_TABLE;

  /** One that is not blank, with its place among the cell's lines, blank ones too. */
  private record Line(int place, List<String> cells, Kind kind) {
    boolean isOfTable() {
      return kind == Kind.CELLS || kind == Kind.FIRST_OF_TABLE;
    }
  }

  /** One that is not blank. */
  private record Cell(int column, List<Line> lines) {}

  DocumentTable(Blocks out) {
    this.out = out;
  }

  /** Adds to the current cell. */
  @Override
  public void add(List<String> texts, Kind kind) throws FormatException {
    place++;
    if (layout) {
      out.add(texts, kind);
    } else if (!texts.stream().allMatch(String::isBlank)) {
      lines.add(new Line(place, texts, kind));
      lengthHeld += texts.stream().mapToInt(text -> text.length() + 1).sum();
      if (++linesHeld > MOST_LINES_HELD || lengthHeld > Limits.TEXT) {
        endCell(1);
        giveInTurn();
        layout = true;
      }
    }
  }

  /** Ends a cell that is some columns wide; with nothing added, skips them. */
  void endCell(int width) {
    if (!lines.isEmpty()) {
      cells.add(new Cell(column, lines));
      lines = new ArrayList<>();
    }
    place = 0;
    column = (int) Math.min(Limits.COLUMNS, (long) column + width);
  }

  void endRow() throws FormatException {
    if (cells.isEmpty()) {
      out.add(List.of(), Kind.CELLS);
    } else if (isBox() || cells.get(0).lines().stream().anyMatch(Line::isOfTable)) {
      giveInTurn();
    } else if (cells.stream().anyMatch(cell -> cell.lines().size() < LINES_OF_A_LIST)) {
      give(Cell::lines);
    } else if (isColumnsOfLines() && linesAreAsMany()) {
      for (int i = 0; i < cells.get(0).lines().size(); i++) {
        int line = i;
        give(cell -> List.of(cell.lines().get(line)));
      }
    } else if (isColumnsOfLines() && nextKind == Kind.CELLS) {
      // The rows above show that the columns belong together, so lines pair as they stand level.
      for (int level :
          cells.stream()
              .flatMap(cell -> cell.lines().stream())
              .map(Line::place)
              .sorted()
              .distinct()
              .toList()) {
        give(cell -> cell.lines().stream().filter(line -> line.place() == level).toList());
      }
    } else {
      giveInTurn();
    }
    cells.clear();
    column = 0;
    linesHeld = 0;
    lengthHeld = 0;
    layout = false;
  }

  /** The row's only cell, around several lines or a heading. */
  private boolean isBox() {
    List<Line> first = cells.get(0).lines();
    return cells.size() == 1
        && (first.size() == 1 ? first.get(0).kind() == Kind.HEADING : column == 1);
  }

  /** Words in one cell may have their meanings in the next, unless that is a list of its own. */
  private boolean isColumnsOfLines() {
    List<Line> last = cells.get(cells.size() - 1).lines();
    return cells.size() > 1
        && last.stream().noneMatch(line -> line.kind() == Kind.ITEM || line.isOfTable());
  }

  private boolean linesAreAsMany() {
    return cells.stream().allMatch(cell -> cell.lines().size() == cells.get(0).lines().size());
  }

  private void give(Function<Cell, List<Line>> linesOf) throws FormatException {
    RowCells row = new RowCells(new BitSet());
    for (Cell cell : cells) {
      row.moveTo(cell.column());
      row.add(
          linesOf.apply(cell).stream()
              .flatMap(line -> line.cells().stream())
              .filter(text -> !text.isBlank())
              .map(String::strip)
              .collect(Collectors.joining(" ")),
          1);
    }
    out.add(row.toList(), nextKind);
    nextKind = Kind.CELLS;
  }

  private void giveInTurn() throws FormatException {
    for (Cell cell : cells) {
      for (Line line : cell.lines()) {
        out.add(line.cells(), line.kind());
      }
    }
    cells.clear();
  }
}
