package hangman.words.format;

import java.util.List;

/** Finds the entries in a JSON value, through any wrappers and groups around them. */
final class JsonWalk {
  private final JsonRows out;

  JsonWalk(JsonRows out) {
    this.out = out;
  }

  void list(JsonValue value) throws FormatException {
    if (value.isArray()) {
      array(value);
    } else if (JsonShapes.isRecord(value) && !JsonShapes.isWrapper(value)) {
      new JsonRecords(List.of(value), false, out).give(value);
    } else if (value.isObject()) {
      object(value);
    } else if (!value.text().isBlank()) {
      out.entry(value.line(), value.text(), "");
    }
  }

  private void array(JsonValue array) throws FormatException {
    List<JsonValue> objects =
        array.seen().stream().filter(v -> v.isObject() && !JsonShapes.isGroup(v)).toList();
    boolean maps = areMaps(objects);
    boolean groups = JsonShapes.arraysAreGroups(array);
    JsonRecords records = objects.isEmpty() ? null : new JsonRecords(objects, false, out);
    for (JsonValue element = array.take(); element != null; element = array.take()) {
      if (element.isObject() && records != null && !maps && !JsonShapes.isGroup(element)) {
        records.give(element);
      } else if (element.isArray() && !groups && isRow(element)) {
        out.cells(element.line(), element.seen().stream().map(JsonRecords::text).toList());
      } else {
        list(element);
      }
    }
  }

  /** Objects such as {"cat": "a pet"}, whose keys are words. */
  private static boolean areMaps(List<JsonValue> objects) {
    if (objects.size() == 1) {
      JsonValue only = objects.get(0);
      return only.seen().size() == 1 && !only.has(JsonKeys::isKnown);
    }
    return !JsonShapes.shareKeys(objects)
        && 2 * objects.stream().filter(o -> o.has(JsonKeys::isWord)).count() < objects.size();
  }

  /** Cells, of which any but the first may be an array of clues. */
  private static boolean isRow(JsonValue array) {
    return !array.seen().isEmpty()
        && !array.seen().iterator().next().isContainer()
        && !array.has(cell -> cell.isArray() && !cell.isFlatArray());
  }

  private void object(JsonValue object) throws FormatException {
    JsonMembers members = new JsonMembers(object);
    JsonRecords records =
        new JsonRecords(members.records(), standUnderTheirWords(members.records()), out);
    for (JsonValue member = object.take(); member != null; member = object.take()) {
      switch (members.role(member)) {
        case PAIR -> pair(member);
        case RECORD -> records.give(member);
        case LIST -> list(member);
        case STRAY -> out.leaveOut(member);
        case METADATA -> {}
      }
    }
  }

  /** Not if they stand under numbers or ids, or have their words inside. */
  private static boolean standUnderTheirWords(List<JsonValue> records) {
    return 2 * records.stream().filter(JsonWalk::standsUnderAnId).count() <= records.size();
  }

  private static boolean standsUnderAnId(JsonValue record) {
    return record.has(JsonKeys::isWord)
        || (record.has(JsonKeys::isName) && record.has(JsonKeys::isClue))
        || record.key().chars().anyMatch(Character::isDigit);
  }

  /** A word and its clue. A number under a word is a count, and a word under a number an entry. */
  private void pair(JsonValue member) throws FormatException {
    boolean hasText = member.isString() || member.has(v -> v.isString() || v.isObject());
    String text = hasText ? JsonRecords.text(member) : "";
    if (!text.isBlank() && member.key().chars().allMatch(Character::isDigit)) {
      out.entry(member.line(), text, "");
    } else {
      out.entry(member.line(), member.key(), text);
    }
  }
}
