package hangman.engine;

import hangman.game.Round;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Who is playing, and their points.
 *
 * @param turn the side that is guessing
 * @param teams whether the computer sets for every side, or two sides set for each other
 * @deprecated kept for programs written against 1.0.0; the game itself plays matches
 */
@Deprecated
public record Score(List<String> names, List<Integer> points, int turn, boolean teams) {
  public static final Score NONE = new Score(List.of(), List.of(), 0, false);

  /** Two sides, where the first sets the first secret. A round is a point for whoever wins it. */
  public static Score duel(String setter, String guesser) {
    return new Score(List.of(setter, guesser), List.of(0, 0), 1, false);
  }

  /** A solved word scores the lives left less the hints taken, and at least one. */
  public static Score teams(List<String> names) {
    return new Score(List.copyOf(names), Collections.nCopies(names.size(), 0), 0, true);
  }

  public String guesser() {
    return names.get(turn);
  }

  public String setter() {
    return names.get(nextTurn());
  }

  /** The same points with the next side guessing. */
  public Score passed() {
    return new Score(names, points, nextTurn(), teams);
  }

  public Score renamed(List<String> newNames) {
    return new Score(List.copyOf(newNames), points, turn, teams);
  }

  /** A side's place, from 1; sides with equal points share one. */
  public int place(int side) {
    return 1 + (int) points.stream().filter(other -> other > points.get(side)).count();
  }

  Score after(Round round, boolean guesserWon) {
    if (names.isEmpty() || (teams && !guesserWon)) {
      return this;
    }
    List<Integer> awarded = new ArrayList<>(points);
    int winner = guesserWon ? turn : nextTurn();
    int gain = teams ? Math.max(1, round.board().livesLeft() - round.clue().hints()) : 1;
    awarded.set(winner, awarded.get(winner) + gain);
    return new Score(names, List.copyOf(awarded), turn, teams);
  }

  private int nextTurn() {
    return (turn + 1) % names.size();
  }
}
