package hangman.text;

import hangman.match.Race;
import hangman.messages.Messages;
import hangman.play.daily.DailyResults;
import hangman.play.daily.Day;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.StringJoiner;

/** Puts the daily word into words. */
public final class DailyWording {
  private static final String HIT = "✅";
  private static final String MISS = "❌";

  private DailyWording() {}

  public static String date(LocalDate date) {
    return date.format(
        DateTimeFormatter.ofPattern(Messages.get("daily.datePattern"), Messages.locale()));
  }

  public static String month(YearMonth month) {
    return month.format(
        DateTimeFormatter.ofPattern(Messages.get("daily.monthPattern"), Messages.locale()));
  }

  public static String streak(DailyResults results) {
    return Messages.get("daily.streak", results.streak(), results.bestStreak());
  }

  /** A finished day for pasting to a friend. It has no letter of the word, nor where any falls. */
  public static String toShare(Day day, Race race, DailyResults results) {
    StringBuilder marks = new StringBuilder();
    race.person().board().moves().forEach(move -> marks.append(move.costsLife() ? MISS : HIT));
    StringJoiner lines = new StringJoiner("\n");
    lines.add(Messages.get("daily.share.title", day.date()));
    if (marks.length() > 0) {
      lines.add(marks);
    }
    lines.add(
        Messages.get(
            race.person().isWon() ? "daily.share.won" : "daily.share.lost",
            Messages.number(race.personsMisses()),
            Messages.number(race.computer().livesLost())));
    lines.add(
        results.wasLate(day.date())
            ? Messages.get("daily.share.earlier")
            : Messages.count("daily.share.streak", results.runEndingOn(day.date())));
    return lines.toString();
  }
}
