package hangman.words.pipeline;

import hangman.words.ListLayout;
import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import hangman.words.ListReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the notes of one reading, keeping the first thousand and counting the rest. */
final class Warnings {
  private static final int MAX_NOTES = 1000;

  private final List<ListNote> kept = new ArrayList<>();
  private int dropped;
  private int skipped;
  private @Nullable ListNote firstSkip;

  void add(Kind kind, int line, String... details) {
    add(new ListNote(kind, line, List.of(details)));
  }

  /** Notes a row that is a heading, a comment or too long to read. */
  void leftOut(ListRow row) {
    Kind heading = row.look().hashes() > 0 ? Kind.COMMENT : Kind.HEADING;
    add(row.isHeading() ? heading : Kind.TOO_LONG, row.line());
  }

  /** The details are the sheet that was taken, then the others. */
  void sheetTaken(List<String> sheets, int taken) {
    List<String> details = new ArrayList<>(sheets);
    details.add(0, details.remove(taken));
    add(new ListNote(Kind.SHEET_TAKEN, 0, details));
  }

  void add(ListNote note) {
    // Each table of a list may raise the same doubt.
    if (note.line() == 0 && kept.contains(note)) {
      return;
    }
    if (note.isSkip() && skipped++ == 0) {
      firstSkip = note;
    }
    if (kept.size() < MAX_NOTES || note.line() == 0) {
      kept.add(note);
    } else {
      dropped++;
    }
  }

  @Nullable ListNote firstSkip() {
    return firstSkip;
  }

  ListReport report(ListLayout layout, int entries) {
    List<ListNote> notes = new ArrayList<>(kept);
    if (notes.size() > 1) {
      notes.sort(Comparator.comparingInt(ListNote::line));
    }
    if (dropped > 0) {
      notes.add(new ListNote(Kind.MORE, 0, List.of(Integer.toString(dropped))));
    }
    return new ListReport(layout, entries, skipped, notes);
  }
}
