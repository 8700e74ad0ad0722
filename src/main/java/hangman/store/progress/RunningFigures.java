package hangman.store.progress;

import hangman.store.PlayedRound;
import hangman.store.Totals;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Takes in rounds one at a time, and keeps only what the figures need. */
final class RunningFigures implements Consumer<PlayedRound> {
  /** Enough for a fair figure, and few enough to draw, or for the expert to play in a moment. */
  private static final int RECENT = 20;

  private static final int COMPARED = 30;

  /** A time before 1970 or after 2199 comes from a broken clock, and is taken as the nearest. */
  private static final long LAST_SECOND = 7_258_118_399L;

  final WordsLearnt vocabulary = new WordsLearnt();

  private final ZoneId zone;
  private final Totals totals = new Totals();
  private final NavigableMap<LocalDate, WinCount> days = new TreeMap<>();
  private final int[] winsByMisses = new int[Figures.MANY_MISSES + 1];
  private final Deque<PlayedRound> recent = new ArrayDeque<>();
  private final Deque<PlayedRound> comparable = new ArrayDeque<>();
  private Streak streak = Streak.NONE;
  private long missesInWins;

  RunningFigures(ZoneId zone) {
    this.zone = zone;
  }

  @Override
  public void accept(PlayedRound round) {
    totals.accept(round);
    long second = Math.max(0, Math.min(LAST_SECOND, round.when().getEpochSecond()));
    LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochSecond(second), zone);
    if (round.isPractice()) {
      vocabulary.add(round, time);
    }
    if (round.isOwnGuessing()) {
      addOwn(round, time.toLocalDate());
    }
  }

  private void addOwn(PlayedRound round, LocalDate day) {
    days.merge(day, WinCount.of(round.won()), WinCount::plus);
    streak = round.won() ? streak.longer() : streak.broken();
    if (round.won()) {
      int misses = Math.max(0, round.misses());
      winsByMisses[Math.min(misses, Figures.MANY_MISSES)]++;
      missesInWins += misses;
    }
    keep(recent, round, RECENT);
    if (round.isPractice() && !(round.won() && round.letterHints() > 0)) {
      keep(comparable, round, COMPARED);
    }
  }

  private static void keep(Deque<PlayedRound> latest, PlayedRound round, int most) {
    latest.addLast(round);
    if (latest.size() > most) {
      latest.removeFirst();
    }
  }

  Figures figures(LocalDateTime now) {
    WinCount own = days.values().stream().reduce(WinCount.NONE, WinCount::plus);
    return new Figures(
        totals.latestFirst(),
        own,
        streak,
        Streak.ofDays(days.navigableKeySet(), now.toLocalDate()),
        Arrays.stream(winsByMisses).boxed().toList(),
        (double) missesInWins / Math.max(1, own.wins()),
        Trend.of(days),
        List.copyOf(recent),
        List.copyOf(comparable),
        vocabulary.learnt(),
        vocabulary.practice(now));
  }
}
