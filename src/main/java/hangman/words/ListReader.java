package hangman.words;

import hangman.words.ListException.Reason;
import hangman.words.ListNote.Kind;
import java.util.Locale;
import java.util.function.Consumer;

/** Reads a word list in any format the game knows. */
public final class ListReader {
  private static final int START_LENGTH = 200;

  private ListReader() {}

  /**
   * Streams a list's entries in order. Of words that differ only in case the first is kept. Some
   * entries may have been given by the time an exception is thrown.
   */
  public static ListReport read(ListSource source, ListOptions options, Consumer<Entry> entries)
      throws ListException {
    ListNotes notes = new ListNotes();
    ListEncoding text = ListEncoding.of(source, options.charset(), notes);
    String sample = text.sample();
    if (isEncodedTwice(sample)) {
      notes.add(Kind.ENCODED_TWICE, 0);
    }
    String start =
        sample.substring(0, Math.min(sample.length(), START_LENGTH)).replace("\uFEFF", "").strip();
    String lowerCase = start.toLowerCase(Locale.ROOT);
    if (isJson(start) || lowerCase.startsWith("<!doctype html") || lowerCase.startsWith("<html")) {
      throw new ListException(Reason.OTHER_FORMAT, source.name());
    }
    EntryFilter filter = new EntryFilter(source.name(), notes, entries);
    return filter.finish(
        isXml(lowerCase)
            ? new KvtmlReader(source.name(), filter).read(text)
            : new TableReader(text, options, notes).read(source.name(), filter));
  }

  private static boolean isXml(String start) {
    return start.startsWith("<?xml") || start.startsWith("<!") || start.startsWith("<kvtml");
  }

  private static boolean isJson(String start) {
    return (start.startsWith("[") || start.startsWith("{"))
        && start.matches("(?s)[\\[{][\\s\\[{]*\"[^\"]*\"\\s*[,:\\]].*");
  }

  /** Whether UTF-8 was once read as a code page, which makes Ã© of é. */
  private static boolean isEncodedTwice(String sample) {
    for (int at = sample.indexOf('Ã'); at >= 0; at = sample.indexOf('Ã', at + 1)) {
      if (at + 1 < sample.length() && sample.charAt(at + 1) > 0xA0 && sample.charAt(at + 1) < 'À') {
        return true;
      }
    }
    return sample.contains("â€");
  }
}
