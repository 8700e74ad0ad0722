package hangman.match;

import hangman.engine.GameEngine;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.InHead;
import hangman.game.Move;
import hangman.game.Outcome;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.game.Slot;
import hangman.players.Guesser;
import java.util.List;
import java.util.function.Function;

/** Carries moves between a match's log and the engine that judges its round. */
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

  /**
   * Puts a round on an engine. Going back through the engine itself keeps the computer's thoughts.
   */
  static void show(
      MatchRound now, Mode mode, GameEngine rounds, Function<Alphabet, Guesser> guessers) {
    GameState shown = mode.isGuessedByComputer() ? rounds.state().orElse(null) : null;
    if (shown != null && isSame(shown.round(), now.round())) {
      return;
    }
    if (shown != null
        && shown.previous() != null
        && isSame(shown.previous().round(), now.round())) {
      rounds.undo();
    } else {
      Guesser computer =
          mode.isGuessedByComputer() ? guessers.apply(now.opening().alphabet()) : null;
      rounds.play(new GameState(now.round(), Score.NONE, now.outcome(), computer, null, null));
    }
  }
}
