package hangman.store.progress;

/** Rounds played, and how many of them were won. */
public record WinCount(int rounds, int wins) {
  static final WinCount NONE = new WinCount(0, 0);

  static WinCount of(boolean won) {
    return new WinCount(1, won ? 1 : 0);
  }

  WinCount plus(WinCount other) {
    return new WinCount(rounds + other.rounds, wins + other.wins);
  }

  /** Not a number if there are no rounds. */
  public double winRate() {
    return (double) wins / rounds;
  }
}
