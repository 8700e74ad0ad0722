package hangman.words.format;

import com.google.gson.stream.JsonToken;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that is read as it is needed. A container's first children can be looked at to judge
 * its shape, and then all of them taken in turn, so that a large file is never held whole.
 */
final class JsonValue {
  /** What a look ahead may hold, in characters; enough for a few hundred entries. */
  private static final int LOOK_AHEAD = 1 << 17;

  /** What a value costs beside its text. */
  private static final int OVERHEAD = 40;

  private final JsonText source;
  private final JsonToken type;
  private final String key;
  private final String text;
  private final int line;
  private final Deque<JsonValue> ahead;
  private @Nullable JsonValue newest;
  private @Nullable String plainKey;
  private boolean open;

  JsonValue(JsonText source, JsonToken type, String key, String text, int line) {
    this.source = source;
    this.type = type;
    this.key = key;
    this.text = text;
    this.line = line;
    open = type == JsonToken.BEGIN_ARRAY || type == JsonToken.BEGIN_OBJECT;
    ahead = new ArrayDeque<>(0);
  }

  /** Its name in an object; empty in an array. */
  String key() {
    return key;
  }

  /** The key's letters and digits in lower case, so that "Word_List" is "wordlist". */
  String plainKey() {
    if (plainKey == null) {
      StringBuilder plain = new StringBuilder();
      for (int i = 0; i < key.length(); i++) {
        if (Character.isLetterOrDigit(key.charAt(i))) {
          plain.append(Character.toLowerCase(key.charAt(i)));
        }
      }
      plainKey = plain.toString();
    }
    return plainKey;
  }

  /** As a cell would hold it: strings are joined, and of several senses the first is taken. */
  String text() {
    if (!isContainer()) {
      return text;
    }
    Stream<String> texts =
        isArray()
            ? ahead.stream().map(JsonValue::text)
            : Stream.concat(
                JsonKeys.TEXTS.stream().map(this::textUnder),
                ahead.stream().filter(JsonKeys::isUnknownText).map(JsonValue::text));
    return texts
        .filter(part -> !part.isBlank())
        .limit(isFlatArray() ? Long.MAX_VALUE : 1)
        .collect(Collectors.joining("; "));
  }

  /** The text under the earliest of some plain keys that has any. */
  String textUnder(List<String> keys) {
    return ahead.stream()
        .filter(member -> keys.contains(member.plainKey()))
        .sorted(Comparator.comparingInt(member -> keys.indexOf(member.plainKey())))
        .map(JsonValue::text)
        .filter(found -> !found.isBlank())
        .findFirst()
        .orElse("");
  }

  int line() {
    return line;
  }

  boolean isString() {
    return type == JsonToken.STRING;
  }

  boolean isArray() {
    return type == JsonToken.BEGIN_ARRAY;
  }

  boolean isObject() {
    return type == JsonToken.BEGIN_OBJECT;
  }

  boolean isContainer() {
    return isArray() || isObject();
  }

  /** Whether it is an array with no container among the children seen. */
  boolean isFlatArray() {
    return isArray() && !has(JsonValue::isContainer);
  }

  /** The children that were looked at and are not yet taken. */
  Collection<JsonValue> seen() {
    return ahead;
  }

  List<JsonValue> those(Predicate<JsonValue> test) {
    return ahead.stream().filter(test).toList();
  }

  boolean has(Predicate<JsonValue> test) {
    return !ahead.isEmpty() && ahead.stream().anyMatch(test);
  }

  int count(Predicate<JsonValue> test) {
    return those(test).size();
  }

  /** Reads on into this value, to its end if it is small. */
  void lookAhead() throws FormatException {
    if (open) {
      fill(LOOK_AHEAD - held());
    }
  }

  /** Takes the next child, already looked into. What was left of the one before is skipped. */
  @Nullable JsonValue take() throws FormatException {
    JsonValue child = ahead.isEmpty() ? readChild() : ahead.remove();
    if (child != null) {
      child.lookAhead();
    }
    return child;
  }

  private int held() {
    int held = OVERHEAD + key.length() + text.length();
    for (JsonValue child : ahead) {
      held += child.held();
    }
    return held;
  }

  /** Returns the room that is left. */
  private int fill(int room) throws FormatException {
    int left = newest != null && newest.open ? newest.fill(room) : room;
    while (open && left > 0) {
      JsonValue child = readChild();
      if (child != null) {
        ahead.add(child);
        left = child.fill(left - child.held());
      }
    }
    return left;
  }

  private @Nullable JsonValue readChild() throws FormatException {
    if (!open) {
      return null;
    }
    while (newest != null && newest.open) {
      newest.readChild();
    }
    newest = source.next();
    open = newest != null;
    return newest;
  }
}
