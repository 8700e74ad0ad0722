package hangman.words.format;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import hangman.words.format.FormatException.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/** The tokens of a JSON file, each with its line, within the {@link Limits}. */
final class JsonText implements AutoCloseable {
  /** Far more than a word or a clue, yet a picture cannot hide the keys that follow it. */
  private static final int LONGEST_STRING = 10_000;

  private final Lines lines;
  private final JsonReader parser;
  private final boolean valuePerLine;
  private int depth;
  private boolean stopped;

  /** Lets {@code loose} JSON have comments, single quotes and bare keys. */
  JsonText(Reader text, boolean loose, boolean valuePerLine) {
    this.valuePerLine = valuePerLine;
    lines = new Lines(text);
    parser = new JsonReader(lines);
    parser.setStrictness(loose || valuePerLine ? Strictness.LENIENT : Strictness.LEGACY_STRICT);
  }

  /** The file's value. JSON Lines are the elements of one array. */
  JsonValue root() throws FormatException {
    if (valuePerLine) {
      return new JsonValue(this, JsonToken.BEGIN_ARRAY, "", "", 1);
    }
    return next().orElseThrow(this::damaged);
  }

  /** The next value, of which a container is only begun; empty at the end of a container. */
  Optional<JsonValue> next() throws FormatException {
    try {
      return stopped ? Optional.empty() : parse();
    } catch (IOException e) {
      throw damaged();
    }
  }

  void stop() {
    stopped = true;
  }

  @Override
  public void close() throws FormatException {
    try {
      parser.close();
    } catch (IOException e) {
      throw damaged();
    }
  }

  FormatException damaged() {
    return new FormatException(Problem.DAMAGED, lines.line);
  }

  private Optional<JsonValue> parse() throws IOException, FormatException {
    lines.sinceToken = 0;
    boolean named = parser.peek() == JsonToken.NAME;
    int line = lines.line;
    String key = named ? cut(parser.nextName()) : "";
    JsonToken token = parser.peek();
    String text = "";
    switch (token) {
      case BEGIN_ARRAY -> parser.beginArray();
      case BEGIN_OBJECT -> parser.beginObject();
      case END_ARRAY -> parser.endArray();
      case END_OBJECT -> parser.endObject();
      case STRING, NUMBER -> text = cut(parser.nextString());
      case BOOLEAN, NULL -> parser.skipValue();
      case NAME, END_DOCUMENT -> {}
    }
    if (token == JsonToken.END_ARRAY
        || token == JsonToken.END_OBJECT
        || token == JsonToken.END_DOCUMENT) {
      depth--;
      return Optional.empty();
    }
    JsonValue value = new JsonValue(this, token, key, text, line);
    if (value.isContainer() && ++depth > Limits.DEPTH) {
      throw Limits.tooDeep();
    }
    return Optional.of(value);
  }

  private static String cut(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_STRING));
  }

  /** Gives the parser at most a line at a time, since it does not tell where it is. */
  private static final class Lines extends Reader {
    private final Reader in;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int end;
    private int line = 1;
    private boolean lineEnded;
    private int sinceToken;

    Lines(Reader in) {
      this.in = in;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
      if (position >= end) {
        position = 0;
        end = in.read(buffer);
        if (end < 0) {
          return -1;
        }
      }
      line += lineEnded ? 1 : 0;
      lineEnded = false;
      int count = 0;
      while (count < length && position < end && !lineEnded) {
        lineEnded = buffer[position] == '\n';
        target[offset + count++] = buffer[position++];
      }
      sinceToken += count;
      if (sinceToken > Limits.TOKEN) {
        throw new IOException("A string does not end");
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
