package hangman.match;

import hangman.game.Forms;

/** When a word's clue is shown. */
public enum Clues {
  ALWAYS,
  /** As the first hint. */
  ON_REQUEST,
  /** Not until the round is over. */
  NEVER,
  /** Always for a list with forms on, whose clue is the question; otherwise on request. */
  FOR_VOCABULARY;

  /** One of the first three. */
  public Clues with(Forms forms) {
    return this != FOR_VOCABULARY ? this : forms.areOn() ? ALWAYS : ON_REQUEST;
  }
}
