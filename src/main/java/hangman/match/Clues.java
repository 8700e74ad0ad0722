package hangman.match;

/** When a word's clue is shown. */
public enum Clues {
  ALWAYS,
  /** As the first hint. */
  ON_REQUEST,
  /** Not until the round is over. */
  NEVER
}
