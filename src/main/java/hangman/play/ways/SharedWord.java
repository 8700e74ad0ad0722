package hangman.play.ways;

import hangman.game.Outcome;
import hangman.match.MatchRound;

/** Teams call letters of one word, and score for each place that they fill. */
public record SharedWord() implements ClassGame {
  /** On top of the places it fills, so that solving always pays more than calling the letters. */
  public static final int SOLVING_BONUS = 3;

  @Override
  public String id() {
    return "SHARED_WORD";
  }

  @Override
  public Turns turns() {
    return Turns.UNTIL_A_MISS;
  }

  @Override
  public int points(MatchRound played, int side) {
    boolean solved = side == played.turn() && played.outcome() instanceof Outcome.Solved;
    return played.filled().get(side) + (solved ? SOLVING_BONUS : 0);
  }
}
