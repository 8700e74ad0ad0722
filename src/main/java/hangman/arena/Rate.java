package hangman.arena;

/** Wins out of games, with Wilson's 95% interval, which stays honest near 0% and 100%. */
public record Rate(int wins, int games) {
  private static final double Z = 1.959964;

  public double share() {
    return games == 0 ? 0 : (double) wins / games;
  }

  public double low() {
    return Math.max(0, bound(-1));
  }

  public double high() {
    return Math.min(1, bound(1));
  }

  private double bound(int side) {
    double spread = Z * Math.sqrt(wins * (1 - share()) + Z * Z / 4);
    return (wins + Z * Z / 2 + side * spread) / (games + Z * Z);
  }
}
