package hangman.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Everything that one reading of a list gave. */
record Reading(List<Entry> entries, ListReport report) {
  static Reading of(ListSource source, ListOptions options) throws ListException {
    List<Entry> entries = new ArrayList<>();
    return new Reading(entries, ListReader.read(source, options, entries::add));
  }

  static Reading of(String text) throws ListException {
    return of(ListSource.ofText("list", text), ListOptions.DETECT);
  }

  static Reading of(byte[] bytes) throws ListException {
    return of(ListSource.ofBytes("list", bytes), ListOptions.DETECT);
  }

  static byte[] resource(String name) {
    try (InputStream in = Reading.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The entries as {@code word>clue/word}. */
  String brief() {
    return entries.stream()
        .map(entry -> entry.word() + (entry.clue().isEmpty() ? "" : ">" + entry.clue()))
        .collect(Collectors.joining("/"));
  }

  List<ListNote.Kind> notes() {
    return report.notes().stream().map(ListNote::kind).toList();
  }

  List<ListNote.Kind> doubts() {
    return report.notes().stream().filter(ListNote::isDoubt).map(ListNote::kind).toList();
  }

  ListLayout layout() {
    return report.layout();
  }
}
