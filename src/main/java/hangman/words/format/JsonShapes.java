package hangman.words.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Judges what a JSON container is by the children that have been looked at. */
final class JsonShapes {
  /** More unknown keys than this beside a list are words, one of which happens to be "list". */
  private static final int MOST_UNKNOWN_METADATA = 12;

  /** Nobody names this many groups for a handful of words each. */
  private static final int MOST_SMALL_GROUPS = 50;

  /** A word seldom has more clues than this, and a table seldom more columns of plain text. */
  private static final int MOST_CLUES = 4;

  private static final int MOST_COLUMNS = 6;
  private static final int WORDS_IN_A_SENTENCE = 3;

  private static final Pattern GROUP_NAME =
      Pattern.compile(
          ".*\\d.*|easy|medium|hard|phrases|idioms|sayings|proverbs|movies|films|books");

  private JsonShapes() {}

  /** An object around a list, such as {"title": "Pets", "words": [...]}. */
  static boolean isWrapper(JsonValue object) {
    return object.has(member -> JsonKeys.isList(member) && !describesAWord(member))
        && object.count(JsonShapes::isUnknownScalar) <= MOST_UNKNOWN_METADATA;
  }

  /** Which members of a wrapper say something about its list. */
  static Predicate<JsonValue> metadataOf(JsonValue wrapper) {
    boolean hasWords = wrapper.has(m -> JsonKeys.isList(m) && !JsonKeys.isGroups(m));
    boolean hasGroups =
        wrapper.has(m -> m.isArray() && !JsonKeys.isList(m) && !JsonKeys.isKnown(m));
    return member ->
        // Beside the words, "categories" only names those that the words refer to.
        JsonKeys.isGroups(member)
            ? hasWords && !member.has(JsonShapes::isGroup)
            : !member.isContainer()
                || (!JsonKeys.isList(member)
                    && JsonKeys.isKnown(member)
                    && !(member.isArray() && hasGroups));
  }

  /** Which of an object's arrays and objects are one entry each. */
  static Predicate<JsonValue> entriesOf(JsonValue object) {
    boolean clues = arraysAreClues(object);
    boolean alike = shareKeys(object.those(JsonShapes::mayBeARecord));
    return member ->
        member.isFlatArray()
            ? clues
            : describesAWord(member) || isRecord(member) || (alike && mayBeARecord(member));
  }

  /** Whether its plain values are words. In a map of words, "title" is a word like any other. */
  static boolean isMap(JsonValue object, Predicate<JsonValue> isEntry) {
    int unknown = object.count(JsonShapes::isUnknownScalar);
    return object.has(m -> m.isContainer() && !JsonKeys.isMetadata(m) && !isEntry.test(m))
        ? unknown > MOST_UNKNOWN_METADATA
        : unknown > 0 || !object.has(JsonValue::isContainer);
  }

  /** Objects such as {"cat": "a pet"}, whose keys are words. */
  static boolean areMaps(List<JsonValue> objects) {
    if (objects.size() == 1) {
      return objects.get(0).seen().size() == 1 && !objects.get(0).has(JsonKeys::isKnown);
    }
    return !shareKeys(objects)
        && 2 * objects.stream().filter(o -> o.has(JsonKeys::isWord)).count() < objects.size();
  }

  /** Not if they stand under numbers or ids, or have their words inside. */
  static boolean standUnderTheirWords(List<JsonValue> records) {
    Predicate<JsonValue> underAnId =
        record ->
            record.has(JsonKeys::isWord)
                || (record.has(JsonKeys::isName) && record.has(JsonKeys::isClue))
                || record.key().chars().anyMatch(Character::isDigit);
    return 2 * records.stream().filter(underAnId).count() <= records.size();
  }

  /** Cells, of which any but the first may be an array of clues. */
  static boolean isRow(JsonValue value) {
    return value.isArray()
        && value.seen().stream().limit(1).anyMatch(first -> !first.isContainer())
        && !value.has(cell -> cell.isArray() && !cell.isFlatArray());
  }

  private static boolean mayBeARecord(JsonValue value) {
    return value.isObject()
        && (describesAWord(value)
            || value.has(JsonKeys::isWord)
            || (value.has(field -> !field.isContainer()) && !isGroup(value)));
  }

  private static boolean isUnknownScalar(JsonValue member) {
    return !member.isContainer() && !JsonKeys.isKnown(member);
  }

  /** An array's element that holds words and is not one, whatever its list is called. */
  static boolean isGroup(JsonValue object) {
    if (!object.isObject() || object.has(JsonKeys::isWord)) {
      return false;
    }
    return isWrapper(object)
        || (!object.has(JsonShapes::isUnknownScalar)
            && object.has(
                member ->
                    member.isContainer()
                        && !JsonKeys.isKnown(member)
                        && !JsonKeys.WORDS.contains(member.plainKey())
                        && (!object.has(JsonKeys::isClue) || member.has(JsonShapes::isRecord))));
  }

  /** An object that has its word among its fields, and is not a map with the word "word" in it. */
  static boolean isRecord(JsonValue value) {
    return value.isObject() && value.has(JsonKeys::isWord) && isMostlyKnown(value);
  }

  /** What stands under a word: an object with its clue, or an array of such senses. */
  private static boolean describesAWord(JsonValue value) {
    if (value.isArray()) {
      return !value.seen().isEmpty()
          && !value.has(sense -> !sense.isObject() || sense.has(JsonKeys::isName))
          && !value.has(sense -> !describesAWord(sense) || sense.has(JsonShapes::isUnknownScalar));
    }
    return value.has(JsonKeys::isClue)
        && !value.has(JsonKeys::isWord)
        && !value.has(JsonKeys::isList)
        && isMostlyKnown(value);
  }

  private static boolean isMostlyKnown(JsonValue object) {
    return 2 * object.count(JsonKeys::isKnown) > object.seen().size();
  }

  /** Whether most of the objects have mostly the same keys, as records do and maps do not. */
  private static boolean shareKeys(List<JsonValue> objects) {
    Set<String> keys = new HashSet<>();
    int fields = 0;
    for (JsonValue object : objects) {
      object.seen().forEach(field -> keys.add(field.key()));
      fields += object.seen().size();
    }
    // Two records with one optional field give 3 keys for 5 fields.
    return objects.size() > 1 && 3 * keys.size() <= 2 * fields;
  }

  /** Whether {"a": ["x", "y"], ...} gives each word its clues, rather than each group its words. */
  static boolean arraysAreClues(JsonValue object) {
    List<JsonValue> arrays =
        object.those(m -> m.isFlatArray() && !m.seen().isEmpty() && !JsonKeys.isMetadata(m));
    int groupNames =
        object.count(
            m -> m.isArray() && (JsonKeys.isList(m) || GROUP_NAME.matcher(m.plainKey()).matches()));
    if (2 * groupNames >= arrays.size()) {
      return false;
    }
    int items = arrays.stream().mapToInt(array -> array.seen().size()).sum();
    int strings = arrays.stream().mapToInt(array -> array.count(JsonValue::isString)).sum();
    long ofSentences =
        arrays.stream().filter(a -> 2 * a.count(JsonShapes::isSentence) >= a.seen().size()).count();
    if (strings == 0) {
      return true;
    }
    return items <= MOST_CLUES * arrays.size()
        && (2 * ofSentences > arrays.size()
            || arrays.size() > MOST_SMALL_GROUPS
            || object.count(JsonShapes::isUnknownScalar) >= Math.max(arrays.size(), items / 2)
            || (arrays.size() > 1 && 2 * items < 3 * arrays.size()));
  }

  /** Whether [["a", "b", ...], ...] is groups of words, rather than the rows of a table. */
  static boolean arraysAreGroups(JsonValue array) {
    List<JsonValue> rows = array.those(JsonValue::isFlatArray);
    int longest = rows.stream().mapToInt(row -> row.seen().size()).max().orElse(0);
    boolean ragged = rows.stream().anyMatch(row -> row.seen().size() < longest);
    return longest > (ragged || rows.size() == 1 ? MOST_CLUES : MOST_COLUMNS)
        && rows.stream().noneMatch(row -> row.has(cell -> !cell.isString() || isSentence(cell)));
  }

  /** Not a name or a title, such as "Isle of Man", which ends in a capital word. */
  private static boolean isSentence(JsonValue value) {
    String text = value.text().strip();
    return text.split(" ", WORDS_IN_A_SENTENCE).length == WORDS_IN_A_SENTENCE
        && !Character.isUpperCase(text.charAt(text.lastIndexOf(' ') + 1));
  }
}
