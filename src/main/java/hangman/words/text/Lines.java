package hangman.words.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ends, a bound on their length, and a look ahead. */
final class Lines {
  /** Longer lines are cut to this. */
  static final int MAX_LENGTH = 1 << 20;

  private final Reader in;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private @Nullable String ahead;
  private int position;
  private int limit;
  private boolean afterReturn;
  private int number;

  Lines(Reader in) {
    this.in = in;
  }

  @Nullable String next() {
    number++;
    String next = peek();
    ahead = null;
    return next;
  }

  /** The number of the line last given, from 1. */
  int number() {
    return number;
  }

  /** The line that will come next. */
  @Nullable String peek() {
    if (ahead == null) {
      ahead = read();
    }
    return ahead;
  }

  private @Nullable String read() {
    line.setLength(0);
    while (position < limit || fill()) {
      char c = buffer[position++];
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (secondHalf || c == '\uFEFF') {
        continue;
      }
      // Word processors end lines with a vertical tab, a form feed or a Unicode separator.
      if ((c >= '\n' && c <= '\r') || c == '\u2028' || c == '\u2029') {
        return line.toString();
      }
      if (line.length() < MAX_LENGTH) {
        line.append(c);
      }
    }
    return line.isEmpty() ? null : line.toString();
  }

  private boolean fill() {
    try {
      position = 0;
      limit = in.read(buffer);
      return limit > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
