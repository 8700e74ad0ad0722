package hangman.store.progress;

import hangman.game.Forms;
import hangman.words.Entry;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * A word that was lost and is not yet learnt.
 *
 * @param wins how often since then it has been won without help when due
 * @param since the day of the loss, or of the last of those wins
 */
public record MissedWord(String language, Entry entry, Forms forms, int wins, LocalDate since) {
  /**
   * The days to wait after the loss and after each win. A judgement: at once while the answer is
   * fresh, then gaps that more than double, yet fit in the fortnight that a class spends on a list.
   */
  private static final List<Integer> WAITS = List.of(0, 1, 3, 7);

  /** A word comes back in the morning, so that a whole night follows even a late evening's win. */
  private static final LocalTime MORNING = LocalTime.of(6, 0);

  public static final int WINS_TO_LEARN = WAITS.size();

  /** 0 if it is due. A word last played after today is due, since one of the dates is wrong. */
  public int daysToWait(LocalDateTime now) {
    LocalDate today = now.toLocalDate();
    LocalDate due = since.plusDays(WAITS.get(wins));
    if (wins == 0 || today.isBefore(since) || !now.isBefore(due.atTime(MORNING))) {
      return 0;
    }
    return (int) Math.max(1, ChronoUnit.DAYS.between(today, due));
  }

  /** A win before the word is due changes nothing. */
  MissedWord wonAt(LocalDateTime time) {
    return daysToWait(time) > 0
        ? this
        : new MissedWord(language, entry, forms, wins + 1, time.toLocalDate());
  }
}
