package hangman.words.layout;

import hangman.game.Characters;
import hangman.words.LeftOutRow;
import hangman.words.ListLayout;
import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import hangman.words.ListReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The notes of one reading, one for each cause, and the first rows that it left out. */
final class Findings {
  private static final int MOST_ROWS = 1000;
  private static final int MOST_CELLS = 20;
  private static final int LONGEST_CELL = 500;

  private final Map<Kind, ListNote> notes = new LinkedHashMap<>();
  private final List<LeftOutRow> leftOut = new ArrayList<>();
  private int skipped;

  /** As much of a row as a preview can show. */
  static List<String> shown(Line row) {
    return row.cells().stream()
        .limit(MOST_CELLS)
        .map(cell -> Characters.tidy(cell.substring(0, Math.min(cell.length(), LONGEST_CELL))))
        .toList();
  }

  void add(Kind kind, int line) {
    add(new ListNote(kind, line, List.of()));
  }

  void add(ListNote note) {
    skipped += note.isSkip() ? 1 : 0;
    notes.merge(
        note.kind(), note, (first, next) -> first.line() == 0 ? first : first.withOneMoreRow());
  }

  void leftOut(Line row, Kind why, int entriesBefore, boolean canBeKept) {
    if (leftOut.size() < MOST_ROWS) {
      leftOut.add(new LeftOutRow(row.number(), shown(row), why, entriesBefore, canBeKept));
    }
  }

  Optional<ListNote> firstSkip() {
    return notes.values().stream().filter(ListNote::isSkip).findFirst();
  }

  ListReport report(ListLayout layout, int entries, List<List<String>> firstRows) {
    List<ListNote> sorted = new ArrayList<>(notes.values());
    sorted.sort(Comparator.comparingInt(ListNote::line));
    leftOut.sort(Comparator.comparingInt(LeftOutRow::line));
    return new ListReport(layout, entries, skipped, sorted, leftOut, firstRows);
  }
}
