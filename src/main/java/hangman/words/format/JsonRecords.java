package hangman.words.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Objects that are one entry each. If their keys tell the word and the clue, those are taken;
 * otherwise they are a table, with the keys as its header.
 */
final class JsonRecords {
  private static final int MOST_COLUMNS = 100;

  private final boolean keyed;
  private final List<String> wordKeys;
  private final List<String> columns;

  /** Judges by some of the records. If they are {@code keyed}, each stands under its word. */
  JsonRecords(List<JsonValue> sample, boolean keyed) {
    this.keyed = keyed;
    List<JsonValue> fields = sample.stream().flatMap(record -> record.seen().stream()).toList();
    boolean hasWord =
        fields.stream()
            .anyMatch(f -> (f.isString() || f.isObject()) && JsonKeys.WORDS.contains(f.plainKey()));
    // A stray key in a few records does not make a column.
    boolean hasUnknown =
        2 * sample.stream().filter(record -> record.has(JsonKeys::isUnknownText)).count()
            > sample.size();
    boolean named =
        (keyed || hasWord)
            ? !hasUnknown || fields.stream().anyMatch(JsonKeys::isClue)
            : !hasUnknown && fields.stream().anyMatch(JsonKeys::isName);
    wordKeys = hasWord ? JsonKeys.WORDS : JsonKeys.NAMES;
    List<String> telling = keys(fields.stream().filter(field -> !JsonKeys.isMetadata(field)));
    columns = named ? List.of() : telling.isEmpty() ? keys(fields.stream()) : telling;
  }

  /** Empty if the keys tell the word and the clue. */
  List<String> header() {
    return keyed && !columns.isEmpty()
        ? Stream.concat(Stream.of("word"), columns.stream()).toList()
        : columns;
  }

  List<String> cells(JsonValue record) {
    if (columns.isEmpty()) {
      return List.of(
          keyed ? record.key() : record.textUnder(wordKeys), record.textUnder(JsonKeys.CLUES));
    }
    Map<String, String> texts = new HashMap<>();
    record.seen().forEach(field -> texts.put(field.key(), field.text()));
    Stream<String> cells = columns.stream().map(key -> texts.getOrDefault(key, ""));
    return (keyed ? Stream.concat(Stream.of(record.key()), cells) : cells).toList();
  }

  private static List<String> keys(Stream<JsonValue> fields) {
    return fields
        .filter(field -> !field.text().isBlank())
        .map(JsonValue::key)
        .distinct()
        .limit(MOST_COLUMNS)
        .toList();
  }
}
