package hangman.play.daily;

import java.time.LocalDate;
import java.util.Map;

/** How each day has gone, as seen on {@code today}. */
public record DailyResults(LocalDate today, Map<LocalDate, Mark> marks) {

  /** What became of a day that was begun. */
  public enum Mark {
    BEGUN,
    /** Begun on its own day, and won by the next, so that midnight spoils no game. */
    WON,
    WON_LATE,
    LOST,
    LOST_LATE
  }

  /** The days won in a row up to today, or up to yesterday while today's is still to play. */
  public int streak() {
    Mark now = marks.get(today);
    return runEndingOn(now == null || now == Mark.BEGUN ? today.minusDays(1) : today);
  }

  public int bestStreak() {
    return marks.keySet().stream()
        .filter(date -> marks.get(date.plusDays(1)) != Mark.WON)
        .mapToInt(this::runEndingOn)
        .max()
        .orElse(0);
  }

  public int runEndingOn(LocalDate last) {
    int run = 0;
    while (marks.get(last.minusDays(run)) == Mark.WON) {
      run++;
    }
    return run;
  }

  /** Whether a day that is over was played too late to count towards a streak. */
  public boolean wasLate(LocalDate date) {
    return marks.get(date) == Mark.WON_LATE || marks.get(date) == Mark.LOST_LATE;
  }

  public boolean isOpen(LocalDate date) {
    return !date.isBefore(Day.FIRST) && !date.isAfter(today);
  }
}
