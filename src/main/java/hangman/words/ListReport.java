package hangman.words;

import java.util.List;

/** What came of reading a list. The counts are exact even where the notes are cut short. */
public record ListReport(ListLayout layout, int entries, int skipped, List<ListNote> notes) {
  public ListReport {
    notes = List.copyOf(notes);
  }
}
