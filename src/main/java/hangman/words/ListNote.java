package hangman.words;

import java.util.List;

/**
 * Why a line was skipped, or a warning. It never holds a word or a clue, since a class may be
 * watching.
 *
 * @param line counted from 1, or 0 for the whole list
 * @param rows how many rows have this cause; {@code line} is the first
 */
public record ListNote(Kind kind, int line, List<String> details, int rows) {
  /** What happened. */
  public enum Kind {
    NO_WORD,
    NO_LETTER,
    TOO_LONG,
    GARBLED,
    COMMENT,
    DUPLICATE,
    CLUE_SHORTENED,
    CLUE_GARBLED,
    CODE_PAGE_GUESSED,
    MIXED_ENCODING,
    ENCODED_TWICE,
    SEPARATOR_GUESSED,
    MAYBE_SEPARATOR,
    HEADING_GUESSED,
    MAYBE_HEADING,
    COLUMN_GUESSED,
    EVERY_CELL_A_WORD,
    MAYBE_GRID,
    SINGLE_ROW,
    LINES_JOINED,
    OPEN_QUOTE,
    MORE,
    SHEET_TAKEN,
    SECTION_LEFT_OUT,
    LINES_PAIRED,
    MAYBE_PAIRS,
    CLUE_CONTINUED,
    HEADING,
    MAYBE_SECTION,
    MAYBE_HEADER,
    NO_CLUE,
    HEADER,
    CLUE_COLUMN_GUESSED,
    MAYBE_CONTINUED
  }

  public ListNote {
    details = List.copyOf(details);
  }

  public ListNote(Kind kind, int line, List<String> details) {
    this(kind, line, details, 1);
  }

  public ListNote withOneMoreRow() {
    return new ListNote(kind, line, details, rows + 1);
  }

  /** Whether the line gave no entry; otherwise this is a warning. */
  public boolean isSkip() {
    return switch (kind) {
      case NO_WORD, NO_LETTER, TOO_LONG, GARBLED, COMMENT, HEADING, HEADER, NO_CLUE -> true;
      default -> false;
    };
  }

  /** Whether the list may have been misread; otherwise this is a plain fact. */
  public boolean isDoubt() {
    return switch (kind) {
      case DUPLICATE, CLUE_SHORTENED, SHEET_TAKEN, MORE -> false;
      case GARBLED -> true;
      default -> !isSkip();
    };
  }
}
