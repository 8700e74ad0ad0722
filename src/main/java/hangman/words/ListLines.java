package hangman.words;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ends, a bound on their length, and a look ahead. */
final class ListLines {
  /** Longer lines are cut to this. */
  static final int MAX_LENGTH = 1 << 20;

  private final Reader in;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private final List<String> ahead = new ArrayList<>();
  private int position;
  private int limit;
  private boolean afterReturn;
  private int number;

  ListLines(Reader in) {
    this.in = in;
  }

  @Nullable String next() {
    number++;
    return ahead.isEmpty() ? read() : ahead.remove(0);
  }

  /** The number of the line last given, from 1. */
  int number() {
    return number;
  }

  /** A line still to come, 0 being the next. */
  @Nullable String peek(int distance) {
    while (ahead.size() <= distance) {
      String more = read();
      if (more == null) {
        return null;
      }
      ahead.add(more);
    }
    return ahead.get(distance);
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
