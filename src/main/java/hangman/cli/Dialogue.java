package hangman.cli;

import hangman.engine.GameEngine;
import hangman.engine.GameState;
import hangman.game.Outcome;
import hangman.solo.Deal;

/** How a terminal game talks: one for each rule set. */
interface Dialogue {
  void welcome();

  void askSecret();

  /** Introduces a round that the computer set. */
  default void dealt(Deal deal) {}

  /** Shows the round and asks for, or announces, the next guess. */
  void takeTurn(GameEngine engine, GameState state);

  void report(Outcome outcome, GameState state);

  void finish(GameState state);
}
