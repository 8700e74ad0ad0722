package hangman.match;

import hangman.game.Outcome;
import hangman.game.Round;
import java.util.ArrayList;
import java.util.List;

/** What a round is worth to each side. */
public final class Scoring {
  /** On top of the places it fills, so that solving always pays more than calling the letters. */
  public static final int SOLVING_BONUS = 3;

  private Scoring() {}

  /** The points that a side has from a round, so far. */
  public static int points(Mode mode, MatchRound played, int side) {
    boolean guessing = side == played.turn();
    boolean won = played.isWonByGuesser(mode);
    Round round = played.round();
    return switch (mode) {
      case SHARED_WORD ->
          played.filled().get(side)
              + (guessing && played.outcome() instanceof Outcome.Solved ? SOLVING_BONUS : 0);
      case WORD_EACH ->
          guessing && won ? Math.max(1, round.board().livesLeft() - round.clue().hints()) : 0;
      case RACE, DAILY ->
          played.race().flatMap(Race::verdict).orElse(Race.Verdict.DRAWN)
                  == (guessing ? Race.Verdict.WON : Race.Verdict.LOST)
              ? 1
              : 0;
      case SOLO, WATCHED, ASSIGNED, UNMASKED, FRIENDS, WHOLE_CLASS, COMPUTER ->
          played.counts() && guessing == won ? 1 : 0;
    };
  }

  /** The sides with a round added to their points and figures. */
  static List<Side> after(List<Side> sides, Mode mode, MatchRound played) {
    List<Side> after = new ArrayList<>();
    for (int side = 0; side < sides.size(); side++) {
      Side paid = sides.get(side).plus(points(mode, played, side));
      after.add(
          side == played.turn() && played.counts()
              ? paid.afterGuessing(played.isWonByGuesser(mode), played.round().board().livesLost())
              : paid);
    }
    return List.copyOf(after);
  }
}
