package hangman.engine;

import hangman.game.Board;
import hangman.game.Outcome;
import hangman.game.Round;
import hangman.game.Turn;
import hangman.players.Guesser;
import hangman.players.Thought;
import org.jspecify.annotations.Nullable;

/**
 * The game at one moment.
 *
 * @param outcome what the last guess did, if there has been one
 * @param computer who picks the letters, unless a person does
 * @param thought the computer's next letter, once it has one
 * @param previous the moment before the last move of this round
 * @deprecated kept for programs written against 1.0.0; the game itself plays matches
 */
@Deprecated
public record GameState(
    Round round,
    Score score,
    @Nullable Outcome outcome,
    @Nullable Guesser computer,
    @Nullable Thought thought,
    @Nullable GameState previous) {

  /** The start of a round that a person guesses. */
  public static GameState of(Round round, Score score) {
    return new GameState(round, score, null, null, null, null);
  }

  /** The start of a round that the computer guesses. */
  public static GameState of(Round round, Score score, Guesser computer) {
    return new GameState(round, score, null, computer, null, null);
  }

  public Board board() {
    return round.board();
  }

  /** Whether the person watching the computer named the answer before it did. */
  public boolean isSolvedByOnlooker() {
    return computer != null && outcome instanceof Outcome.Solved;
  }

  /** The first moment of this round. */
  public GameState opening() {
    return previous == null ? this : previous.opening();
  }

  /** The same round, back to its first move, as if another guesser had been at it all along. */
  public GameState guessedBy(Guesser other) {
    Round unmarked = round.withSetter(round.setter().afterReply());
    return new GameState(
        unmarked, score, outcome, other, null, previous == null ? null : previous.guessedBy(other));
  }

  GameState with(Round marked, @Nullable Thought next) {
    return new GameState(marked, score, outcome, computer, next, previous);
  }

  GameState after(Turn turn) {
    Round next = turn.round();
    if (next.equals(round)) {
      return new GameState(round, score, turn.outcome(), computer, thought, previous);
    }
    boolean onlookerWon = computer != null && turn.outcome() instanceof Outcome.Solved;
    Score scored = next.isOver() ? score.after(next, next.isWon() && !onlookerWon) : score;
    // Undo should not bring back a complaint about something mistyped.
    Outcome kept = outcome instanceof Outcome.Rejected ? null : outcome;
    GameState before = new GameState(round, score, kept, computer, thought, previous);
    return new GameState(next, scored, turn.outcome(), computer, null, before);
  }
}
