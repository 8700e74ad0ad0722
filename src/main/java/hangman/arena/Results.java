package hangman.arena;

import hangman.game.Board;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** One guesser's games so far. It may be read while they are being played. */
public final class Results {
  /** Secrets with this many letters or more are counted together. */
  public static final int LONGEST = 20;

  /** Times are kept in buckets 2% wide. */
  private static final double BUCKET = Math.log(1.02);

  private final String name;
  private final byte[] misses;
  private final short[] unfound;
  private final BitSet played = new BitSet();
  private final int[] gamesByLength = new int[LONGEST + 1];
  private final int[] winsByLength = new int[LONGEST + 1];
  private final long[] times = new long[1400];
  private long totalMisses;

  public Results(String name, int games) {
    this.name = name;
    misses = new byte[games];
    unfound = new short[games];
  }

  synchronized void add(int game, Board end) {
    played.set(game);
    misses[game] = (byte) end.livesLost();
    unfound[game] = (short) end.blanks();
    totalMisses += end.livesLost();
    int length = Math.min(LONGEST, end.letterCount());
    gamesByLength[length]++;
    winsByLength[length] += end.isSolved() ? 1 : 0;
  }

  synchronized void timed(long nanos) {
    times[Math.min(times.length - 1, (int) (Math.log1p((double) nanos) / BUCKET))]++;
  }

  public String name() {
    return name;
  }

  public synchronized Rate rate() {
    return new Rate(Arrays.stream(winsByLength).sum(), Arrays.stream(gamesByLength).sum());
  }

  public synchronized Rate rate(int length) {
    return new Rate(winsByLength[length], gamesByLength[length]);
  }

  public synchronized double meanMisses() {
    return (double) totalMisses / Math.max(1, played.cardinality());
  }

  /** The time within which a share of the guesses came, such as 0.5 for the median. */
  public synchronized double millisPerGuess(double share) {
    double wanted = Arrays.stream(times).sum() * share;
    int bucket = 0;
    for (long seen = times[0]; seen < wanted; seen += times[bucket]) {
      bucket++;
    }
    return Math.exp((bucket + 1) * BUCKET) / 1e6;
  }

  synchronized boolean wasPlayed(int game) {
    return played.get(game);
  }

  public synchronized boolean wasWon(int game) {
    return played.get(game) && unfound[game] == 0;
  }

  synchronized int misses(int game) {
    return misses[game];
  }

  /** The games that went worst: most slots left unfound, then most misses. */
  public synchronized List<Integer> hardest(int count) {
    Comparator<Integer> easiestFirst =
        Comparator.<Integer>comparingInt(game -> unfound[game])
            .thenComparingInt(game -> misses[game])
            .thenComparing(Comparator.reverseOrder());
    TreeSet<Integer> kept = new TreeSet<>(easiestFirst);
    played.stream()
        .filter(game -> misses[game] > 0)
        .forEach(
            game -> {
              if (kept.add(game) && kept.size() > count) {
                kept.pollFirst();
              }
            });
    return List.copyOf(kept.descendingSet());
  }
}
