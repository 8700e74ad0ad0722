package hangman.desktop.lists;

import hangman.game.Alphabets;
import hangman.messages.Messages;
import hangman.text.ListWording;
import hangman.words.Entry;
import hangman.words.ListException;
import hangman.words.ListOptions;
import hangman.words.ListReader;
import hangman.words.ListReport;
import hangman.words.ListSource;
import hangman.words.PackedEntries;
import hangman.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * What reading a source gave.
 *
 * @param report empty if nothing could be read
 * @param failure the cause of that, or empty
 * @param language the tag of the alphabet the words are in, or empty if it is none of the known
 */
record Preview(List<Entry> entries, Optional<ListReport> report, String failure, String language) {
  /** The most entries that the window keeps as a list. */
  static final int MAX_ENTRIES = 200_000;

  static Preview of(ListSource source, ListOptions options) {
    try {
      return read(source, options);
    } catch (OutOfMemoryError e) {
      return failed(ListWording.of(ListException.outOfMemory(source.name())));
    }
  }

  private static Preview read(ListSource source, ListOptions options) {
    List<Entry> entries = new PackedEntries();
    try {
      ListReport report =
          ListReader.read(
              source,
              options,
              entry -> {
                // A reading that was dropped must give up its memory to the next.
                if (Thread.currentThread().isInterrupted()) {
                  throw new CancellationException();
                }
                if (entries.size() < MAX_ENTRIES) {
                  entries.add(entry);
                }
              });
      if (report.entries() > MAX_ENTRIES) {
        return failed(Messages.get("editor.tooMany", source.name(), Messages.number(MAX_ENTRIES)));
      }
      return new Preview(
          entries, Optional.of(report), "", languageOf(entries, report.layout().language()));
    } catch (ListException e) {
      return failed(ListWording.of(e));
    }
  }

  static String languageOf(List<Entry> entries, String hint) {
    String tag = WordList.detected("", entries, hint, false).alphabet().tag();
    return Alphabets.tags().contains(tag) ? tag : "";
  }

  private static Preview failed(String cause) {
    return new Preview(List.of(), Optional.empty(), cause, "");
  }
}
