package hangman.store.progress;

import hangman.words.Entry;
import java.time.LocalDate;
import java.util.List;

/**
 * A word that was lost and is not yet learnt.
 *
 * @param wins how often since then it has been won without help when due
 * @param since the day of the loss, or of the last of those wins
 */
public record MissedWord(String language, Entry entry, int wins, LocalDate since) {
  /**
   * The days to wait after the loss and after each win. A judgement: at once while the answer is
   * fresh, then gaps that more than double, yet fit in the fortnight that a class spends on a list.
   */
  private static final List<Integer> WAITS = List.of(0, 1, 3, 7);

  public static final int WINS_TO_LEARN = WAITS.size();

  /** 0 if it is due. A word last played after today is due, since one of the dates is wrong. */
  public int daysToWait(LocalDate today) {
    long passed = today.toEpochDay() - since.toEpochDay();
    return passed < 0 ? 0 : (int) Math.max(0, WAITS.get(wins) - passed);
  }

  /** A win before the word is due changes nothing. */
  MissedWord wonOn(LocalDate day) {
    return daysToWait(day) > 0 ? this : new MissedWord(language, entry, wins + 1, day);
  }
}
