package hangman.words;

import hangman.words.ListNote.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a list, with its cells as written.
 *
 * @param line where it starts
 * @param marked whether a number or a bullet was taken from its start
 * @param flaw what the user should be told about it
 */
record ListRow(int line, List<String> cells, boolean marked, @Nullable Kind flaw) {
  String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  int width() {
    return cells.size();
  }

  /** How many cells hold something. */
  int filled() {
    int filled = 0;
    for (String cell : cells) {
      filled += isBlank(cell) ? 0 : 1;
    }
    return filled;
  }

  /** The cells that hold something. */
  List<String> texts() {
    return cells.stream().filter(cell -> !isBlank(cell)).map(String::strip).toList();
  }

  boolean isUnreadable() {
    return flaw == Kind.COMMENT || flaw == Kind.TOO_LONG;
  }

  /** Unlike {@link String#isBlank}, this counts no-break and zero-width spaces. */
  static boolean isBlank(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c) && c != '\u200B') {
        return false;
      }
    }
    return true;
  }

  static int words(String text) {
    int words = 0;
    for (int i = 0; i < text.length(); i++) {
      words += text.charAt(i) > ' ' && (i == 0 || text.charAt(i - 1) <= ' ') ? 1 : 0;
    }
    return words;
  }
}
