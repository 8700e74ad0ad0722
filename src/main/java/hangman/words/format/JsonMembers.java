package hangman.words.format;

import java.util.List;

/** What the members of an object are, when it is a map of words, a wrapper or named groups. */
final class JsonMembers {
  enum Role {
    /** A word, with its clue or a number. */
    PAIR,
    /** An object that is one entry. */
    RECORD,
    /** Something with entries inside, whose name is not one. */
    LIST,
    METADATA,
    /** A plain value that is probably metadata, but may be a word. */
    STRAY
  }

  private static final int LONGEST_PREAMBLE = 10;

  private final boolean arraysAreClues;
  private final boolean objectsAreAlike;
  private final boolean wrapper;
  private final boolean hasWordList;
  private final boolean hasNamedGroups;
  private final boolean scalarsAreWords;
  private final List<JsonValue> records;
  private final List<JsonValue> preamble;

  JsonMembers(JsonValue object) {
    List<JsonValue> objects = object.seen().stream().filter(JsonMembers::mayBeARecord).toList();
    arraysAreClues = JsonShapes.arraysAreClues(object);
    objectsAreAlike = JsonShapes.shareKeys(objects);
    records = objects.stream().filter(this::isEntry).toList();
    // A dictionary may well have an entry for "list" or "words".
    wrapper = JsonShapes.isWrapper(object) && !arraysAreClues && records.size() <= 2;
    hasWordList = object.has(member -> JsonKeys.isList(member) && !JsonKeys.isGroups(member));
    hasNamedGroups = object.has(m -> m.isArray() && !JsonKeys.isList(m) && !JsonKeys.isKnown(m));
    scalarsAreWords = !wrapper && scalarsAreWords(object);
    preamble =
        object.seen().stream().takeWhile(JsonKeys::isPreamble).limit(LONGEST_PREAMBLE).toList();
  }

  /** Those among the members that were looked at. */
  List<JsonValue> records() {
    return records;
  }

  Role role(JsonValue member) {
    if (JsonKeys.isRemark(member) || (wrapper && isAboutTheList(member))) {
      return Role.METADATA;
    }
    if (!member.isContainer()) {
      if (scalarsAreWords) {
        // One such key may be the first word; several are hardly a coincidence.
        return preamble.size() > 1 && preamble.contains(member) ? Role.STRAY : Role.PAIR;
      }
      return JsonKeys.isKnown(member) ? Role.METADATA : Role.STRAY;
    }
    if (isEntry(member)) {
      return member.isObject() && !records.isEmpty() ? Role.RECORD : Role.PAIR;
    }
    return JsonKeys.isNeverAGroup(member) ? Role.METADATA : Role.LIST;
  }

  /** In a map of words, "title" and "language" are words like any other. */
  private boolean scalarsAreWords(JsonValue object) {
    int unknown = object.count(JsonShapes::isUnknownScalar);
    if (object.has(m -> m.isContainer() && !JsonKeys.isMetadata(m) && !isEntry(m))) {
      return unknown > JsonShapes.MOST_UNKNOWN_METADATA;
    }
    return unknown > 0 || !object.has(JsonValue::isContainer);
  }

  private boolean isEntry(JsonValue member) {
    if (member.isFlatArray()) {
      return arraysAreClues;
    }
    return JsonShapes.describesAWord(member)
        || JsonShapes.isRecord(member)
        || (objectsAreAlike && mayBeARecord(member));
  }

  private boolean isAboutTheList(JsonValue member) {
    if (JsonKeys.isGroups(member)) {
      // Beside the words, they only name the categories that the words refer to.
      return hasWordList && !member.has(JsonShapes::isGroup);
    }
    if (JsonKeys.isList(member)) {
      return false;
    }
    if (member.isArray()) {
      return JsonKeys.isKnown(member) && !hasNamedGroups;
    }
    return !member.isContainer() || JsonKeys.isKnown(member);
  }

  private static boolean mayBeARecord(JsonValue member) {
    return member.isObject()
        && (JsonShapes.describesAWord(member)
            || member.has(JsonKeys::isWord)
            || (member.has(field -> !field.isContainer()) && !JsonShapes.isGroup(member)));
  }
}
