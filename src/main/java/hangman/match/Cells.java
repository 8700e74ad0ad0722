package hangman.match;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Reads a saved row from left to right. Whatever is missing or senseless throws. */
final class Cells {
  private final Iterator<String> cells;

  Cells(List<String> row) {
    cells = row.iterator();
  }

  /** A row of values, each as its text; a list gives a cell for each of its items. */
  static List<String> row(Object... values) {
    List<String> row = new ArrayList<>();
    for (Object value : values) {
      for (Object cell : value instanceof List<?> list ? list : List.of(value)) {
        row.add(cell.toString());
      }
    }
    return row;
  }

  boolean hasMore() {
    return cells.hasNext();
  }

  String text() {
    return cells.next();
  }

  int number() {
    return Integer.parseInt(text());
  }

  boolean flag() {
    return switch (text()) {
      case "true" -> true;
      case "false" -> false;
      default -> throw new IllegalArgumentException("neither true nor false");
    };
  }

  List<String> rest() {
    List<String> rest = new ArrayList<>();
    while (hasMore()) {
      rest.add(text());
    }
    return List.copyOf(rest);
  }
}
