package hangman.arena.tournament;

import hangman.arena.PairedTest;
import hangman.arena.Rate;
import hangman.arena.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A contestant's place in the table, as it stood at one moment.
 *
 * @param rank shared by those with the same wins and misses
 * @param lead how it compares with the row below; the last row has none
 */
public record Standing(
    int rank, Contestant contestant, Rate rate, double meanMisses, Optional<Lead> lead) {
  private static final Comparator<Standing> BEST_FIRST =
      Comparator.comparingInt((Standing each) -> -each.rate.wins())
          .thenComparing(each -> each.rate.games() == 0)
          .thenComparingDouble(Standing::meanMisses);

  /** A comparison with the contestant named {@code next}. */
  public record Lead(String next, PairedTest test) {}

  /** Most wins first, then fewest misses. */
  public static List<Standing> rank(List<Contestant> contestants) {
    List<Standing> sorted =
        contestants.stream().map(Standing::unranked).sorted(BEST_FIRST).toList();
    List<Standing> ranked = new ArrayList<>();
    for (int row = 0; row < sorted.size(); row++) {
      Standing own = sorted.get(row);
      boolean tied = row > 0 && BEST_FIRST.compare(own, sorted.get(row - 1)) == 0;
      Optional<Lead> lead = sorted.stream().skip(row + 1L).findFirst().map(own::leadOver);
      int rank = tied ? ranked.get(row - 1).rank : row + 1;
      ranked.add(new Standing(rank, own.contestant, own.rate, own.meanMisses, lead));
    }
    return ranked;
  }

  private static Standing unranked(Contestant contestant) {
    Results results = contestant.results();
    return new Standing(0, contestant, results.rate(), results.meanMisses(), Optional.empty());
  }

  private Lead leadOver(Standing next) {
    return new Lead(
        next.contestant.name(), PairedTest.of(contestant.results(), next.contestant.results()));
  }
}
