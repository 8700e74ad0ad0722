package hangman.game;

import java.util.ArrayList;
import java.util.List;

/** Sets an alphabet's keys out in rows. */
public final class KeyRows {
  private static final int KEYS_IN_A_ROW = 17;
  private static final int MOST_ROWS = 4;
  private static final int GAP = '.';

  private KeyRows() {}

  /** The language's own table, or else even rows. A gap is {@link Alphabet#NONE}. */
  public static List<List<Integer>> of(Alphabet alphabet) {
    List<List<Integer>> table = Alphabets.rows(alphabet);
    if (table.isEmpty()) {
      return even(alphabet.letters());
    }
    return table.stream()
        .map(
            row ->
                row.stream()
                    .filter(key -> key == GAP || alphabet.indexOf(key) != Alphabet.NONE)
                    .map(key -> key == GAP ? Alphabet.NONE : key)
                    .toList())
        .toList();
  }

  /** The key below another, or above it for -1, round the table and past its gaps. */
  public static int across(List<List<Integer>> rows, int key, int direction) {
    int row = 0;
    while (!rows.get(row).contains(key)) {
      row++;
    }
    // Rows are centred, so a key's place is counted from the middle.
    double place = rows.get(row).indexOf(key) - rows.get(row).size() / 2.0;
    int next = Alphabet.NONE;
    while (next == Alphabet.NONE) {
      row = Math.floorMod(row + direction, rows.size());
      List<Integer> keys = rows.get(row);
      next = keys.get(Math.max(0, Math.min(keys.size() - 1, (int) (place + keys.size() / 2.0))));
    }
    return next;
  }

  private static List<List<Integer>> even(List<Integer> keys) {
    int count = Math.min(MOST_ROWS, (keys.size() + KEYS_IN_A_ROW - 1) / KEYS_IN_A_ROW);
    int columns = (keys.size() + count - 1) / count;
    List<List<Integer>> rows = new ArrayList<>();
    for (int from = 0; from < keys.size(); from += columns) {
      rows.add(keys.subList(from, Math.min(keys.size(), from + columns)));
    }
    return rows;
  }
}
