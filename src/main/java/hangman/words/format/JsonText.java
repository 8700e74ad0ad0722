package hangman.words.format;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The tokens of a JSON file, each with its line, within the {@link Limits}. */
final class JsonText {
  /** Far more than a word or a clue, yet a picture cannot hide the keys that follow it. */
  private static final int LONGEST_STRING = 10_000;

  private final LineCounter lines;
  private final TokenLimit limit;
  private final JsonReader parser;
  private int depth;
  private boolean stopped;

  JsonText(Reader text) {
    lines = new LineCounter(text);
    limit = new TokenLimit(lines);
    parser = new JsonReader(limit);
    // Allows comments, single quotes, bare keys, and the several values of JSON Lines.
    parser.setStrictness(Strictness.LENIENT);
  }

  /** The values of the file, as if they were in an array. */
  JsonValue values() {
    return new JsonValue(this, JsonToken.BEGIN_ARRAY, "", "", 1);
  }

  /** The next value, of which a container is only begun; null at the end of a container. */
  @Nullable JsonValue next() throws FormatException {
    try {
      return stopped ? null : parse();
    } catch (IOException e) {
      throw limit.refusal(lines.line);
    }
  }

  void stop() {
    stopped = true;
  }

  private @Nullable JsonValue parse() throws IOException, FormatException {
    limit.tokenEnded();
    boolean named = parser.peek() == JsonToken.NAME;
    int line = lines.line;
    String key = named ? cut(parser.nextName()) : "";
    JsonToken token = parser.peek();
    String text = "";
    switch (token) {
      case BEGIN_ARRAY -> parser.beginArray();
      case BEGIN_OBJECT -> parser.beginObject();
      case STRING, NUMBER -> text = cut(parser.nextString());
      case BOOLEAN, NULL -> parser.skipValue();
      default -> {
        if (token == JsonToken.END_ARRAY) {
          parser.endArray();
        } else if (token == JsonToken.END_OBJECT) {
          parser.endObject();
        }
        depth--;
        return null;
      }
    }
    JsonValue value = new JsonValue(this, token, key, text, line);
    if (!value.isContainer() && depth == 0) {
      throw limit.refusal(line);
    }
    if (value.isContainer() && ++depth > Limits.DEPTH) {
      throw Limits.tooDeep();
    }
    return value;
  }

  private static String cut(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_STRING));
  }

  /** Gives the parser at most a line at a time, since it does not tell where it is. */
  private static final class LineCounter extends BufferedReader {
    private int line;
    private int last = '\n';

    LineCounter(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
      mark(length);
      int count = super.read(target, offset, length);
      if (count <= 0) {
        return count;
      }
      line += last == '\n' ? 1 : 0;
      int given = 0;
      do {
        last = target[offset + given++];
      } while (given < count && last != '\n');
      reset();
      return (int) skip(given);
    }
  }
}
