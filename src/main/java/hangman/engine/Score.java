package hangman.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Who is playing, and their points.
 *
 * @param turn the side that is guessing
 */
public record Score(List<String> names, List<Integer> points, int turn) {
  public static final Score NONE = new Score(List.of(), List.of(), 0);

  /** Two sides, where the first sets the first secret. */
  public static Score duel(String setter, String guesser) {
    return new Score(List.of(setter, guesser), List.of(0, 0), 1);
  }

  public String guesser() {
    return names.get(turn);
  }

  public String setter() {
    return names.get(nextTurn());
  }

  /** The same points with the next side guessing. */
  public Score passed() {
    return new Score(names, points, nextTurn());
  }

  public Score renamed(List<String> newNames) {
    return new Score(List.copyOf(newNames), points, turn);
  }

  /** A point for the guesser if they won, and for the setter if not. */
  Score after(boolean guesserWon) {
    if (names.isEmpty()) {
      return this;
    }
    List<Integer> awarded = new ArrayList<>(points);
    int winner = guesserWon ? turn : nextTurn();
    awarded.set(winner, awarded.get(winner) + 1);
    return new Score(names, List.copyOf(awarded), turn);
  }

  private int nextTurn() {
    return (turn + 1) % names.size();
  }
}
