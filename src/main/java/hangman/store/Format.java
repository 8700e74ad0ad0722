package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A kind of file: a version line, then one row of type {@code T} a line. */
abstract class Format<T> {
  /** What reading a file found. */
  enum State {
    EMPTY,
    SOUND,
    DAMAGED,
    NEWER,
    UNREADABLE
  }

  /** The rows that could be read. */
  record Contents<T>(State state, List<T> rows) {}

  private static final String VERSION = "1";
  private static final String BOM = "\uFEFF";

  private final String title;
  private final boolean appended;

  /**
   * Names a format.
   *
   * @param appended whether files grow in place, so that a kill can tear their last line
   */
  Format(String kind, boolean appended) {
    this.title = "hangman " + kind + " ";
    this.appended = appended;
  }

  /** Null if the fields are not a row. In an appended format, no cut-off row may pass. */
  abstract @Nullable T row(List<String> fields);

  abstract List<String> fields(T row);

  /** An empty list to hold rows in. */
  List<T> newRows() {
    return new ArrayList<>();
  }

  /** Writes what {@link #encodeFile} gives, a row at a time. */
  final void write(List<T> rows, OutputStream out) throws IOException {
    out.write(encodeFile(List.of()));
    for (T row : rows) {
      out.write(encodeRow(row, true));
    }
  }

  final byte[] encodeFile(List<T> rows) {
    return encode(new StringBuilder(title).append(VERSION).append('\n'), rows);
  }

  final byte[] encodeRows(List<T> rows) {
    return encode(new StringBuilder(), rows);
  }

  private byte[] encode(StringBuilder out, List<T> rows) {
    for (T row : rows) {
      Fields.appendLine(out, fields(row));
    }
    return out.toString().getBytes(UTF_8);
  }

  final byte[] encodeRow(T row, boolean afterLineEnd) {
    return encode(new StringBuilder(afterLineEnd ? "" : "\n"), List.of(row));
  }

  /** Whether a file that starts like this is UTF-8 and of this version, so a row may be added. */
  final boolean isCurrent(byte[] start) {
    String text = withoutBom(new String(start, UTF_8));
    return text.startsWith(title + VERSION + "\n") || text.startsWith(title + VERSION + "\r\n");
  }

  final Contents<T> decode(byte[] bytes) throws IOException {
    List<T> rows = newRows();
    return new Contents<>(decode(new ByteArrayInputStream(bytes), rows::add), rows);
  }

  /** Hands over each row that can be read, holding only one line at a time. */
  final State decode(InputStream in, Consumer<T> rows) throws IOException {
    DecodedLines lines = new DecodedLines(in);
    String header = withoutBom(lines.next());
    if (header.isEmpty() && !lines.hasNext()) {
      return State.EMPTY;
    }
    State state = stateOf(header.strip());
    if (state == State.NEWER) {
      return state;
    }
    if (state == State.DAMAGED) {
      take(header, rows);
    }
    while (lines.hasNext()) {
      boolean taken = take(lines.next(), rows);
      boolean torn = appended && !lines.hasNext();
      state = taken || torn ? state : State.DAMAGED;
    }
    return state;
  }

  /** False if the line is neither a row nor blank. */
  private boolean take(String line, Consumer<T> rows) {
    T row = decodeRow(line);
    if (row != null) {
      rows.accept(row);
    }
    return row != null || line.isBlank();
  }

  final @Nullable T decodeRow(String line) {
    List<String> fields =
        Fields.split(line.endsWith("\r") ? line.substring(0, line.length() - 1) : line);
    return fields == null ? null : row(fields);
  }

  final State stateOf(String header) {
    if (!header.startsWith(title)) {
      return State.DAMAGED;
    }
    String version = header.substring(title.length());
    if (version.equals(VERSION)) {
      return State.SOUND;
    }
    // A later version may put more on this line, so only its number is looked at.
    int digits = 0;
    while (digits < version.length() && Character.isDigit(version.charAt(digits))) {
      digits++;
    }
    boolean newer = digits > 1 || (digits == 1 && version.charAt(0) > VERSION.charAt(0));
    return newer ? State.NEWER : State.DAMAGED;
  }

  static String withoutBom(String text) {
    return text.startsWith(BOM) ? text.substring(1) : text;
  }

  /** Notepad's "Unicode". */
  static boolean isUtf16(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    return mark == 0xFFFE || mark == 0xFEFF;
  }
}
