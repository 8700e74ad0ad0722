package hangman.words.format;

import hangman.words.format.Row.Kind;
import hangman.words.format.RowSource.About;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the entries in a JSON file, through any wrappers and groups around them. The first decides
 * whether the file names its words or is a table.
 */
final class JsonWalk {
  private final RowSink sink;
  private About about = About.NOTHING;
  private List<String> header = List.of();
  private boolean started;
  private boolean table;

  JsonWalk(RowSink sink) {
    this.sink = sink;
  }

  boolean isTable() {
    return table;
  }

  About about() {
    return about;
  }

  void file(JsonValue values) throws FormatException {
    values.lookAhead();
    if (values.seen().size() > 1) {
      array(values);
      return;
    }
    for (JsonValue root = values.take(); root != null; root = values.take()) {
      if (JsonShapes.isWrapper(root)) {
        about =
            new About(
                root.textUnder(JsonKeys.TITLES).strip(),
                root.textUnder(JsonKeys.LANGUAGES).strip());
      }
      list(root);
    }
  }

  private void list(JsonValue value) throws FormatException {
    if (value.isArray()) {
      array(value);
    } else if (JsonShapes.isRecord(value) && !JsonShapes.isWrapper(value)) {
      record(value, new JsonRecords(List.of(value), false));
    } else if (value.isObject()) {
      object(value);
    } else if (!value.text().isBlank()) {
      entry(value, value.text(), "");
    }
  }

  private void array(JsonValue array) throws FormatException {
    List<JsonValue> objects = array.those(v -> v.isObject() && !JsonShapes.isGroup(v));
    JsonRecords records =
        objects.isEmpty() || JsonShapes.areMaps(objects) ? null : new JsonRecords(objects, false);
    boolean groups = JsonShapes.arraysAreGroups(array);
    for (JsonValue element = array.take(); element != null; element = array.take()) {
      if (element.isObject() && records != null && !JsonShapes.isGroup(element)) {
        record(element, records);
      } else if (!groups && JsonShapes.isRow(element)) {
        row(element, element.seen().stream().map(JsonValue::text).toList());
      } else {
        list(element);
      }
    }
  }

  private void object(JsonValue object) throws FormatException {
    Predicate<JsonValue> isEntry = JsonShapes.entriesOf(object);
    List<JsonValue> objects = object.those(member -> member.isObject() && isEntry.test(member));
    JsonRecords records = new JsonRecords(objects, JsonShapes.standUnderTheirWords(objects));
    // A dictionary may well have an entry for "list" or "words".
    boolean wrapper =
        JsonShapes.isWrapper(object) && !JsonShapes.arraysAreClues(object) && objects.size() <= 2;
    Predicate<JsonValue> isAboutTheList = wrapper ? JsonShapes.metadataOf(object) : member -> false;
    boolean map = JsonShapes.isMap(object, isEntry);
    // One key such as "title" may be the first word; several are hardly a coincidence.
    List<JsonValue> preamble = object.seen().stream().takeWhile(JsonKeys::isPreamble).toList();
    for (JsonValue member = object.take(); member != null; member = object.take()) {
      if (JsonKeys.isRemark(member) || isAboutTheList.test(member)) {
        continue;
      }
      if (!member.isContainer()) {
        if (map && !(preamble.size() > 1 && preamble.contains(member))) {
          pair(member);
        } else if (map || !JsonKeys.isKnown(member)) {
          leaveOut(member);
        }
      } else if (isEntry.test(member) && member.isObject() && !objects.isEmpty()) {
        record(member, records);
      } else if (isEntry.test(member)) {
        pair(member);
      } else if (!JsonKeys.isNeverAGroup(member)) {
        list(member);
      }
    }
  }

  /** A word and its clue. A number under a word is a count, and a word under a number an entry. */
  private void pair(JsonValue member) throws FormatException {
    String text =
        member.isString() || member.has(v -> v.isString() || v.isObject()) ? member.text() : "";
    boolean numbered = !text.isBlank() && member.key().chars().allMatch(Character::isDigit);
    entry(member, numbered ? text : member.key(), numbered ? "" : text);
  }

  private void record(JsonValue record, JsonRecords records) throws FormatException {
    List<String> cells = records.cells(record);
    if (cells.stream().allMatch(String::isBlank)) {
      leaveOut(record);
    } else if (records.header().isEmpty()) {
      entry(record, cells.get(0), cells.get(1));
    } else {
      // Groups of records with the same keys share one header.
      if ((table || !started) && !records.header().equals(header)) {
        table = true;
        header = records.header();
        sink.give(record.line(), header, Kind.FIRST_OF_TABLE);
      }
      row(record, cells);
    }
  }

  private void row(JsonValue row, List<String> cells) throws FormatException {
    table |= !started;
    started = true;
    if (table || cells.size() <= 2) {
      sink.give(row.line(), cells, Kind.CELLS);
    } else {
      // Among named words, nobody would judge these columns.
      entry(row, "", String.join(" ", cells));
    }
  }

  /** Gives a row with no word, so that the person is told of it. */
  private void leaveOut(JsonValue value) throws FormatException {
    entry(value, "", (value.key() + " " + value.text()).strip());
  }

  private void entry(JsonValue value, String word, String clue) throws FormatException {
    started |= !word.isBlank();
    sink.giveEntry(value.line(), word, clue);
  }
}
