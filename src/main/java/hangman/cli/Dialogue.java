package hangman.cli;

import hangman.engine.GameState;
import hangman.game.Outcome;
import hangman.match.MatchEngine;
import hangman.match.MatchState;

/** How a terminal game talks: one for each rule set. */
interface Dialogue {
  void welcome();

  void askSecret();

  /** Introduces the match's current round. */
  default void introduce(MatchState match) {}

  /** Says something of the match as a whole. */
  void remark(String line);

  /** Shows the round and asks for, or announces, the next guess. */
  void takeTurn(MatchEngine engine, GameState state);

  void report(Outcome outcome, GameState state);

  void finish(GameState state);
}
