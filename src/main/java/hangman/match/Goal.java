package hangman.match;

/** What ends a match: so many rounds, or a side's reaching so many points. Zero is no limit. */
public record Goal(int rounds, int points) {
  public static final Goal ENDLESS = new Goal(0, 0);

  public static Goal ofRounds(int rounds) {
    return new Goal(rounds, 0);
  }

  public static Goal firstTo(int points) {
    return new Goal(0, points);
  }
}
