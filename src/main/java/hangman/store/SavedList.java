package hangman.store;

import hangman.game.Forms;
import hangman.words.Entry;
import hangman.words.PackedEntries;
import java.util.List;

/** A player's own word list. */
public record SavedList(String name, String language, List<Entry> entries, Forms forms) {
  public SavedList {
    entries = PackedEntries.copyOf(entries);
  }

  /** A list that is played as written. */
  public SavedList(String name, String language, List<Entry> entries) {
    this(name, language, entries, Forms.AS_WRITTEN);
  }

  public SavedList withForms(Forms other) {
    return new SavedList(name, language, entries, other);
  }
}
