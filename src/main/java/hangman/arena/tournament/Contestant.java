package hangman.arena.tournament;

import hangman.arena.Results;
import hangman.arena.bots.Fault;
import hangman.game.Board;
import java.util.List;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** One row of a tournament: a guesser's games and its faults. It may be read while it plays. */
public final class Contestant {
  /** After this many faults, a bot forfeits the rest of its games. */
  public static final int MOST_FAULTS = 3;

  private final Results results;
  private final NavigableMap<Integer, Fault> faults = new ConcurrentSkipListMap<>();

  public Contestant(Results results) {
    this.results = results;
  }

  public String name() {
    return results.name();
  }

  public Results results() {
    return results;
  }

  /** Its faults, by the game that each lost. */
  public SortedMap<Integer, Fault> faults() {
    return new TreeMap<>(faults);
  }

  /** Whether a game was lost unplayed, for the faults before it. */
  public boolean forfeited(int game) {
    return faults.size() >= MOST_FAULTS && game > faults.lastKey();
  }

  /** How many games were lost unplayed. */
  public int forfeits() {
    return faults.size() < MOST_FAULTS
        ? 0
        : Math.max(0, results.rate().games() - faults.lastKey() - 1);
  }

  /** The lost games that have something to show: the faults, and then the worst first. */
  public List<Integer> lostGames() {
    return Stream.concat(
            faults.keySet().stream(), results.lost().stream().filter(game -> !forfeited(game)))
        .distinct()
        .toList();
  }

  void fault(int game, Board board, Fault fault) {
    faults.put(game, fault);
    results.forfeit(game, board);
  }
}
