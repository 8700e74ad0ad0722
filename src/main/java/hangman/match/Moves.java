package hangman.match;

import hangman.game.Board;
import hangman.game.InHead;
import hangman.game.Move;
import hangman.game.Outcome;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.game.Slot;
import java.util.List;

/** Reads a move off the round that it led to. */
final class Moves {
  private Moves() {}

  /** Whether two moments of one round are the same but for marks not yet confirmed. */
  static boolean isSame(Round one, Round other) {
    return one.board().moves().size() == other.board().moves().size()
        && one.clue().hints() == other.clue().hints()
        && one.givenUp() == other.givenUp()
        && toldWord(one).equals(toldWord(other));
  }

  private static String toldWord(Round round) {
    return round.setter() instanceof InHead head ? head.named().map(Secret::text).orElse("") : "";
  }

  static Event eventFor(Outcome outcome, Round after) {
    if (outcome instanceof Outcome.GaveUp) {
      return new Event.GaveUp();
    }
    if (outcome instanceof Outcome.ClueShown || outcome instanceof Outcome.LetterShown) {
      return new Event.Hinted();
    }
    Board board = after.board();
    Move move = board.moves().get(board.moves().size() - 1);
    List<String> reply =
        after.setter() instanceof Secret
            ? List.of()
            : board.slots().stream().map(Slot::text).toList();
    return new Event.Guessed(move.keys(), !move.isLetter(), reply);
  }
}
