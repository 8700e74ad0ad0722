package hangman.words.format;

import hangman.words.format.Row.Kind;
import java.util.List;

/** The rows of a JSON file. The first decides whether the file names its words or is a table. */
final class JsonRows {
  private final RowSink sink;
  private boolean started;
  private boolean table;
  private List<String> header = List.of();

  JsonRows(RowSink sink) {
    this.sink = sink;
  }

  boolean isTable() {
    return table;
  }

  void entry(int line, String word, String clue) throws FormatException {
    started |= !word.isBlank();
    sink.giveEntry(line, word, clue);
  }

  /** Gives a row with no word, so that the person is told of it. */
  void leaveOut(JsonValue value) throws FormatException {
    String first =
        value.seen().stream()
            .filter(JsonValue::isString)
            .map(JsonValue::text)
            .findFirst()
            .orElse(value.text());
    sink.giveEntry(value.line(), "", (value.key() + " " + first).strip());
  }

  /** Groups of records with the same keys share one header. */
  void header(int line, List<String> keys) throws FormatException {
    if ((table || !started) && !keys.equals(header)) {

      header = keys;
      table = true;
      started = true;
      sink.give(line, keys, Kind.FIRST_OF_TABLE);
    }
  }

  void cells(int line, List<String> cells) throws FormatException {
    table |= !started;
    started = true;
    if (table) {
      sink.give(line, cells, Kind.CELLS);
    } else if (!cells.isEmpty() && cells.size() <= 2 && header.isEmpty()) {
      sink.giveEntry(line, cells.get(0), cells.size() == 2 ? cells.get(1) : "");
    } else {
      // Nobody would judge these columns any more.
      sink.giveEntry(line, "", String.join(" ", cells));
    }
  }
}
