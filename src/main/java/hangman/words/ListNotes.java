package hangman.words;

import hangman.words.ListNote.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the notes of one reading, keeping the first thousand and counting the rest. */
final class ListNotes {
  private static final int MAX_NOTES = 1000;

  private final List<ListNote> kept = new ArrayList<>();
  private int dropped;
  private int skipped;
  private @Nullable ListNote firstSkip;

  void add(Kind kind, int line, String... details) {
    ListNote note = new ListNote(kind, line, List.of(details));
    if (note.isSkip() && skipped++ == 0) {
      firstSkip = note;
    }
    if (kept.size() < MAX_NOTES) {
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
    if (dropped > 0) {
      notes.add(new ListNote(Kind.MORE, 0, List.of(Integer.toString(dropped))));
    }
    return new ListReport(layout, entries, skipped, notes);
  }
}
