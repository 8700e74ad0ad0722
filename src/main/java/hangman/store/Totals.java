package hangman.store;

import java.util.List;
import java.util.function.Consumer;

/** Adds rounds up by mode and pack. */
public final class Totals implements Consumer<PlayedRound> {
  /** Far more modes and lists than anyone plays; it only bounds the memory. */
  private static final int MOST = 100_000;

  private final RecentMap<List<String>, Statistics> totals = new RecentMap<>(MOST);

  @Override
  public void accept(PlayedRound round) {
    List<String> key = List.of(round.mode(), round.pack());
    Statistics before = totals.get(key);
    if (before == null) {
      before = new Statistics(round.mode(), round.pack(), 0, 0, 0, 0, 0);
    }
    totals.put(key, before.after(round));
  }

  public List<Statistics> latestFirst() {
    return totals.latestFirst();
  }
}
