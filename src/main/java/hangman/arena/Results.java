package hangman.arena;

import hangman.game.Board;
import hangman.game.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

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
  private final String[] letters;
  private long totalMisses;

  @Deprecated
  @SuppressWarnings("InlineMeSuggester") // Its annotation is not among the dependencies.
  public Results(String name, int games) {
    this(name, games, false);
  }

  /** {@code recorded} keeps each game's letters, for a trace or a replay. */
  public Results(String name, int games, boolean recorded) {
    letters = new String[recorded ? games : 0];
    this.name = name;
    misses = new byte[games];
    unfound = new short[games];
  }

  void add(int game, Board end) {
    add(game, end, end.livesLost());
  }

  /**
   * Loses a game where it stands. It costs every life, or giving up would lower the mean misses.
   */
  public void forfeit(int game, Board unfinished) {
    add(game, unfinished, unfinished.rules().lives());
  }

  private synchronized void add(int game, Board end, int livesLost) {
    if (letters.length > 0) {
      letters[game] = end.moves().stream().map(Move::keys).collect(Collectors.joining());
    }
    played.set(game);
    misses[game] = (byte) livesLost;
    unfound[game] = (short) end.blanks();
    totalMisses += livesLost;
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

  public synchronized boolean hasTimes() {
    return Arrays.stream(times).sum() > 0;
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

  /** The games won, or the games lost. */
  synchronized BitSet games(boolean won) {
    BitSet games = new BitSet();
    played.stream().filter(game -> wasWon(game) == won).forEach(games::set);
    return games;
  }

  /** The letters guessed in a game, in order; none unless it was played and recorded. */
  public synchronized String letters(int game) {
    return letters.length > 0 && played.get(game) ? letters[game] : "";
  }

  synchronized int misses(int game) {
    return misses[game];
  }

  /** Every game that was lost, the worst first. */
  public synchronized List<Integer> lost() {
    return hardest(misses.length).stream().filter(game -> !wasWon(game)).toList();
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
