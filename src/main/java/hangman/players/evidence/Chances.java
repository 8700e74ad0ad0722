package hangman.players.evidence;

/** Arithmetic on chances. */
public final class Chances {
  private Chances() {}

  /** The chance that at least one of two independent things happens. */
  public static double either(double first, double second) {
    return first + (1 - first) * second;
  }

  /** Scales weights to sum to one, unless they are all zero, and returns what they summed to. */
  public static double normalise(double[] weights) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int i = 0; i < weights.length && total > 0; i++) {
      weights[i] /= total;
    }
    return total;
  }
}
