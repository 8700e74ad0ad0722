package hangman.store.progress;

import java.time.LocalDate;
import java.util.SortedSet;

/** A run that is going on, and the longest there has been. */
public record Streak(int now, int best) {
  static final Streak NONE = new Streak(0, 0);

  Streak longer() {
    return new Streak(now + 1, Math.max(best, now + 1));
  }

  Streak broken() {
    return new Streak(0, best);
  }

  /** Days in a row. A run that reached yesterday stands until today is over. */
  static Streak ofDays(SortedSet<LocalDate> days, LocalDate today) {
    Streak streak = NONE;
    LocalDate last = LocalDate.MIN;
    for (LocalDate day : days.headSet(today.plusDays(1))) {
      streak = (last.plusDays(1).equals(day) ? streak : streak.broken()).longer();
      last = day;
    }
    return last.plusDays(1).isBefore(today) ? streak.broken() : streak;
  }
}
