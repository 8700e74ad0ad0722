package hangman.words.format;

import java.util.List;
import java.util.function.Predicate;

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
    boolean clues = JsonShapes.arraysAreClues(object);
    List<JsonValue> objects = object.seen().stream().filter(JsonWalk::mayBeAnEntry).toList();
    boolean alike = JsonShapes.shareKeys(objects);
    boolean wrapper = !clues && JsonShapes.isWrapper(object) && !(alike && objects.size() > 2);
    Predicate<JsonValue> isEntry =
        member ->
            JsonShapes.describesAWord(member)
                || JsonShapes.isRecord(member)
                || (alike && mayBeAnEntry(member));
    int words =
        object.count(
            member ->
                isUnknown(member) && (isEntry.test(member) || (clues && member.isFlatArray())));
    int scalars = object.count(JsonShapes::isUnknownScalar);
    int lists = object.count(member -> member.isContainer() && isUnknown(member)) - words;
    // In a map of words, "title" and "language" are words like any other.
    boolean map =
        !wrapper && lists == 0 && (words + scalars > 0 || !object.has(JsonValue::isContainer));
    boolean scalarsAreWords =
        !wrapper && (map ? words == 0 || scalars > 0 : scalars > MOST_STRAY_KEYS);
    List<JsonValue> entries = objects.stream().filter(isEntry).toList();
    JsonRecords records = new JsonRecords(entries, standUnderTheirWords(entries), out);
    for (JsonValue member = object.take(); member != null; member = object.take()) {
      if (JsonKeys.isRemark(member) || (wrapper && isAboutTheList(member))) {
        continue;
      }
      if (!member.isContainer()) {
        if (scalarsAreWords) {
          pair(member);
        } else if (!JsonKeys.isKnown(member)) {
          out.leaveOut(member);
        }
      } else if (member.isFlatArray() ? clues : member.isArray() && isEntry.test(member)) {
        pair(member);
      } else if (isEntry.test(member) && !entries.isEmpty()) {
        records.give(member);
      } else if (!isSettings(member)) {
        list(member);
      }
    }
  }

  /** More keys with plain values than this are words, whatever stands beside them. */
  private static final int MOST_STRAY_KEYS = 12;

  private static boolean isUnknown(JsonValue member) {
    return !JsonKeys.isMetadata(member);
  }

  private static boolean mayBeAnEntry(JsonValue member) {
    return member.isObject()
        && (JsonShapes.describesAWord(member)
            || member.has(JsonKeys::isWord)
            || (member.has(field -> !field.isContainer()) && !JsonShapes.isGroup(member)));
  }

  /** Not if they stand under numbers or ids, or have their words inside. */
  private static boolean standUnderTheirWords(List<JsonValue> records) {
    long underIds =
        records.stream()
            .filter(r -> r.has(JsonKeys::isWord) || r.key().chars().anyMatch(Character::isDigit))
            .count();
    return 2 * underIds <= records.size();
  }

  /** Beside a wrapper's list, only another array of words or another wrapper holds entries. */
  private static boolean isAboutTheList(JsonValue member) {
    if (JsonKeys.isList(member)) {
      return false;
    }
    return !member.isContainer() || JsonKeys.isKnown(member) || isSettings(member);
  }

  private static boolean isSettings(JsonValue member) {
    return JsonKeys.isAlwaysMetadata(member);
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
