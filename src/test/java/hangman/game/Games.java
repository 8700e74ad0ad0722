package hangman.game;

/** Played games, for tests. */
public final class Games {
  private Games() {}

  public static Round round(String secret) {
    return round(secret, Alphabets.ENGLISH, Rules.STANDARD);
  }

  public static Round round(String secret, Alphabet alphabet, Rules rules) {
    return Round.start(Secret.of(secret, alphabet, rules), alphabet, rules, "");
  }

  public static Round play(Round start, String... guesses) {
    Round round = start;
    for (String guess : guesses) {
      round = round.guess(guess).round();
    }
    return round;
  }

  /** The board after guessing each of {@code letters} in turn. */
  public static Board board(String secret, String letters) {
    return play(round(secret), Characters.split(letters).toArray(String[]::new)).board();
  }
}
