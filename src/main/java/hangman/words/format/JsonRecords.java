package hangman.words.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Objects that are one entry each. If their keys tell the word and the clue, those are taken;
 * otherwise they are a table, with the keys as its header.
 */
final class JsonRecords {
  private static final int MOST_COLUMNS = 100;

  private final JsonRows out;
  private final boolean keyed;
  private final List<String> wordKeys;
  private final List<String> columns;
  private final boolean named;
  private boolean headerGiven;

  /** Judges by some of the records. If they are {@code keyed}, each stands under its word. */
  JsonRecords(List<JsonValue> sample, boolean keyed, JsonRows out) {
    this.out = out;
    this.keyed = keyed;
    List<JsonValue> fields = sample.stream().flatMap(record -> record.seen().stream()).toList();
    boolean hasWord = fields.stream().anyMatch(JsonRecords::holdsWord);
    boolean hasName = fields.stream().anyMatch(JsonKeys::isName);
    boolean hasClue = fields.stream().anyMatch(JsonKeys::isClue);
    // A stray key in a few records does not make a column.
    boolean hasUnknown =
        2 * sample.stream().filter(record -> record.has(JsonRecords::isUnknownText)).count()
            > sample.size();
    wordKeys = hasWord ? JsonKeys.WORDS : JsonKeys.NAMES;
    named = (keyed || hasWord) ? (hasClue || !hasUnknown) : (hasName && !hasUnknown);
    List<String> telling = keys(fields.stream().filter(field -> !JsonKeys.isMetadata(field)));
    columns = telling.isEmpty() ? keys(fields.stream()) : telling;
  }

  void give(JsonValue record) throws FormatException {
    if (named) {
      String word = keyed ? record.key() : first(record, wordKeys);
      String clue = record.isObject() ? first(record, JsonKeys.CLUES) : text(record);
      if (word.isBlank() && clue.isBlank()) {
        out.leaveOut(record);
      } else {
        out.entry(record.line(), word, clue);
      }
      return;
    }
    if (!headerGiven) {
      headerGiven = true;
      out.header(record.line(), after("word", columns));
    }
    Map<String, String> texts = new HashMap<>();
    record.seen().forEach(field -> texts.put(field.key(), text(field)));
    List<String> cells = columns.stream().map(key -> texts.getOrDefault(key, "")).toList();
    if (!keyed && cells.stream().allMatch(String::isBlank)) {
      out.leaveOut(record);
    } else {
      out.cells(record.line(), after(record.key(), cells));
    }
  }

  /** A value as a clue: strings are joined, and of several senses the first is taken. */
  static String text(JsonValue value) {
    if (value.isObject()) {
      return Stream.of(JsonKeys.CLUES, JsonKeys.NAMES, JsonKeys.WORDS, List.of("value", "en"))
          .map(keys -> first(value, keys))
          .filter(text -> !text.isBlank())
          .findFirst()
          .or(
              () ->
                  value.seen().stream()
                      .filter(JsonRecords::isUnknownText)
                      .findFirst()
                      .map(JsonRecords::text))
          .orElse("");
    }
    if (!value.isArray()) {
      return value.text();
    }
    return value.seen().stream()
        .map(JsonRecords::text)
        .filter(text -> !text.isBlank())
        .limit(value.isFlatArray() ? Long.MAX_VALUE : 1)
        .collect(Collectors.joining("; "));
  }

  /** The text under the best of some keys that has any. */
  private static String first(JsonValue record, List<String> keys) {
    String best = "";
    int bestRank = keys.size();
    for (JsonValue field : record.seen()) {
      int rank = keys.indexOf(field.plainKey());
      String text = rank >= 0 && rank < bestRank ? text(field) : "";
      if (!text.isBlank()) {
        best = text;
        bestRank = rank;
      }
    }
    return best;
  }

  private static boolean holdsWord(JsonValue field) {
    return JsonKeys.isWord(field)
        || (field.isObject() && JsonKeys.WORDS.contains(field.plainKey()));
  }

  private static boolean isUnknownText(JsonValue field) {
    boolean text = field.isString() || (field.isArray() && field.has(JsonValue::isString));
    return text && !JsonKeys.isKnown(field);
  }

  private static List<String> keys(Stream<JsonValue> fields) {
    return fields
        .filter(field -> !text(field).isBlank())
        .map(JsonValue::key)
        .distinct()
        .limit(MOST_COLUMNS)
        .toList();
  }

  private List<String> after(String word, List<String> cells) {
    return keyed ? Stream.concat(Stream.of(word), cells.stream()).toList() : cells;
  }
}
