package hangman.players.search;

import java.util.Optional;

/**
 * Finds the letter that loses the least weight of candidates, by memoised branch and bound. It
 * tries each position's commonest few letters, and widens that few for as long as its budget lasts.
 */
public final class Lookahead {

  /**
   * The letters tried at each position, round by round. A judgement: small steps, since each round
   * costs many times the last and an unfinished one adds little.
   */
  private static final int[] WIDTHS = {1, 2, 3, 4, 6, 9, Long.SIZE};

  /**
   * A letter, as an alphabet index.
   *
   * @param risk the share of the candidates' weight that is lost after playing it
   */
  public record Plan(int letter, double risk, double riskOfCommonest) {}

  private final Candidates candidates;
  private final Budget budget;
  private final int width;
  private final Memo memo = new Memo();

  private Lookahead(Candidates candidates, Budget budget, int width) {
    this.candidates = candidates;
    this.budget = budget;
    this.width = width;
  }

  /** A letter that is safer than the commonest, if the search finds one. */
  public static Optional<Plan> safer(Candidates candidates, int lives, long work) {
    int[] all = candidates.all();
    Optional<Plan> plan = Optional.empty();
    if (all.length <= lives || candidates.common(all) != 0) {
      return plan;
    }
    Budget budget = new Budget(work);
    double total = (double) candidates.weight(all);
    long least = Long.MAX_VALUE;
    for (int i = 0; i < WIDTHS.length && least > 0 && !budget.isSpent(); i++) {
      Lookahead search = new Lookahead(candidates, budget, WIDTHS[i]);
      long[] tally = candidates.tally(all, 0);
      int commonest = Candidates.takeCommonest(tally);
      long lostByCommonest = search.lostAfter(commonest, all, lives, 0, Long.MAX_VALUE);
      if (!budget.isSpent() && lostByCommonest <= least) {
        least = lostByCommonest;
        plan = Optional.empty();
      }
      // The first letter matters most, so it gets more choices than the later ones.
      for (int tried = 1; i > 0 && tried < WIDTHS[i] + 2 && least > 0; tried++) {
        int letter = Candidates.takeCommonest(tally);
        long lost = letter < 0 ? least : search.lostAfter(letter, all, lives, 0, least);
        if (!budget.isSpent() && lost < least) {
          least = lost;
          plan =
              Optional.of(
                  new Plan(
                      candidates.alphabetIndex(letter), lost / total, lostByCommonest / total));
        }
      }
    }
    return plan;
  }

  /** The weight lost from a set: exact if below {@code bound}, and otherwise at least the bound. */
  private long lost(int[] set, int lives, long used, long bound) {
    // Every miss rules out a word, so there are fewer misses to come than words.
    if (set.length <= lives) {
      return 0;
    }
    if (lives == 0) {
      return candidates.weight(set);
    }
    budget.spendOn(set);
    if (budget.isSpent()) {
      return bound;
    }
    long key = candidates.key(set, lives);
    long known = memo.get(key);
    // A negative entry is a lower bound.
    if (known != Memo.ABSENT && (known >= 0 || -known >= bound)) {
      return Math.abs(known);
    }
    long least = search(set, lives, used, bound);
    memo.put(key, least < bound ? least : -least);
    return least;
  }

  private long search(int[] set, int lives, long used, long bound) {
    Candidates.FreeMove free = candidates.freeMove(set, used);
    if (free.splits()) {
      return lostOver(free.families, lives, free.used, bound);
    }
    long[] tally = candidates.tally(set, free.used);
    long least = bound;
    for (int tried = 0; tried < width && least > 0; tried++) {
      int letter = Candidates.takeCommonest(tally);
      if (letter < 0) {
        break;
      }
      least = Math.min(least, lostAfter(letter, set, lives, free.used, least));
    }
    return least;
  }

  private long lostAfter(int letter, int[] set, int lives, long used, long bound) {
    budget.spendOn(set);
    return lostOver(candidates.split(set, letter), lives, used | 1L << letter, bound);
  }

  private long lostOver(int[][] families, int lives, long used, long bound) {
    long lost = 0;
    for (int family = 0; family < families.length && lost < bound; family++) {
      lost += lost(families[family], family == 0 ? lives - 1 : lives, used, bound - lost);
    }
    return lost;
  }
}
