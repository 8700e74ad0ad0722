package hangman.arena;

import java.util.BitSet;

/**
 * Two guessers on the same secrets, by McNemar's exact test. Only the games that just one of them
 * won are evidence: between equals, each of those would be a toss of a coin.
 *
 * @param ahead games that the first won and the second lost
 * @param behind games that the second won and the first lost
 */
public record PairedTest(int ahead, int behind) {
  /** The customary level, which matches the 95% intervals. */
  private static final double LEVEL = 0.05;

  /** Compares them on the games that both have played. */
  public static PairedTest of(Results first, Results second) {
    return new PairedTest(wonAlone(first, second), wonAlone(second, first));
  }

  private static int wonAlone(Results winner, Results loser) {
    BitSet games = winner.games(true);
    games.and(loser.games(false));
    return games.cardinality();
  }

  /** The chance that equals would split their games this unevenly, either way. */
  public double p() {
    int tosses = ahead + behind;
    // In logarithms, because 2 to the power of the tosses soon overflows.
    double logChance = -tosses * Math.log(2);
    double tail = 0;
    for (int heads = 0; heads <= Math.min(ahead, behind); heads++) {
      tail += Math.exp(logChance);
      logChance += Math.log((tosses - heads) / (heads + 1.0));
    }
    return Math.min(1, 2 * tail);
  }

  public boolean firstIsBetter() {
    return ahead > behind && p() < LEVEL;
  }
}
