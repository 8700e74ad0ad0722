package hangman.progress;

/** Rounds played, and how many of them were won. */
public record Score(int rounds, int wins) {
  static final Score NONE = new Score(0, 0);

  static Score of(boolean won) {
    return new Score(1, won ? 1 : 0);
  }

  Score plus(Score other) {
    return new Score(rounds + other.rounds, wins + other.wins);
  }

  /** Not a number if there are no rounds. */
  public double winRate() {
    return (double) wins / rounds;
  }
}
