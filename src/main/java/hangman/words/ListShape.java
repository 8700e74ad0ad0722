package hangman.words;

/** How a list's rows make entries. */
public enum ListShape {
  /** Each row is one entry: none is joined to another or left out as a section's title. */
  ROWS,
  /** Each cell is a word, and there are no clues. */
  CELLS,
  /** A word has a line of its own, and its clue is on the next. */
  PAIRS,
  /** A row without a clue is a title or a note. */
  CLUED,
  /** A line without a clue is the rest of the clue above it. */
  WRAPPED
}
