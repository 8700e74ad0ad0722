package hangman.store;

/**
 * The totals for one mode and pack.
 *
 * @param streak the wins since the last loss
 */
public record Statistics(
    String mode, String pack, int rounds, int wins, int streak, int bestStreak, int hints) {
  Statistics after(PlayedRound round) {
    int run = round.won() ? streak + 1 : 0;
    return new Statistics(
        mode,
        pack,
        rounds + 1,
        round.won() ? wins + 1 : wins,
        run,
        Math.max(bestStreak, run),
        hints + round.hints());
  }
}
