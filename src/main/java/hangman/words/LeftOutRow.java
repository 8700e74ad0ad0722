package hangman.words;

import java.util.List;

/**
 * A row that gave no entry, for a preview to show in its place.
 *
 * @param line counted from 1
 * @param entriesBefore how many entries come before it
 * @param canBeKept whether {@link ListOptions#keeping} would make an entry of it
 */
public record LeftOutRow(
    int line, List<String> cells, ListNote.Kind why, int entriesBefore, boolean canBeKept) {
  public LeftOutRow {
    cells = List.copyOf(cells);
  }
}
