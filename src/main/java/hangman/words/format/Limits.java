package hangman.words.format;

import hangman.words.format.FormatException.Problem;

/** What a file may ask of memory and time. Together they keep a 50 MB file in a 256 MB heap. */
final class Limits {
  /** What an archive unpacks to, and what its rows come to once repeats are written out. */
  static final int UNPACKED_MEGABYTES = 200;

  /** Files in an archive. */
  static final int PARTS = 50_000;

  /** Levels of JSON or XML. A table in a text box in a table takes about 30. */
  static final int DEPTH = 100;

  /** A workbook's shared strings or a PDF's lines in memory: over a million words. */
  static final int KEPT_TEXT_MEGABYTES = 96;

  /** The names of sheets, styles and parts that are kept from one XML file. */
  static final int NAMES_MEGABYTES = 8;

  /** Characters in one tag, comment or JSON string, which a parser holds whole. */
  static final int TOKEN = 8 << 20;

  /** Characters in a paragraph, cell or row. The rest is cut off. */
  static final int TEXT = 1 << 20;

  /** Characters on a page of a PDF, each of which is held with its place. */
  static final int PAGE = 200_000;

  /** Cells in a row, as in Excel and Calc. The rest is cut off. */
  static final int COLUMNS = 16_384;

  private Limits() {}

  static void append(StringBuilder text, String more) {
    text.append(more, 0, Math.max(0, Math.min(more.length(), TEXT - text.length())));
  }

  static FormatException tooDeep() {
    return new FormatException(Problem.NESTS_TOO_DEEP, DEPTH);
  }
}
