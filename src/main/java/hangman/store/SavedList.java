package hangman.store;

import hangman.words.Entry;
import hangman.words.PackedEntries;
import java.util.List;

/** A player's own word list. */
public record SavedList(String name, String language, List<Entry> entries) {
  public SavedList {
    entries = PackedEntries.copyOf(entries);
  }
}
