package hangman.play.daily;

import hangman.game.Alphabets;
import hangman.game.Assets;
import hangman.match.Event;
import hangman.match.MatchLog;
import hangman.play.ways.DailyWord;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One day's word in one language. */
public record Day(String language, LocalDate date) {
  public static final LocalDate FIRST = LocalDate.of(2026, 1, 1);

  private static final Map<String, List<String>> LISTS = new ConcurrentHashMap<>();

  public Day {
    if (date.isBefore(FIRST)) {
      throw new IllegalArgumentException("no word on " + date);
    }
  }

  public static boolean existsIn(String language) {
    return Assets.has(fileOf(language));
  }

  private static String fileOf(String language) {
    return "daily/" + language + ".txt";
  }

  /** The lists go round, a line a day, and must never be changed. */
  public String word() {
    List<String> words =
        LISTS.computeIfAbsent(language, tag -> Assets.text(fileOf(tag)).lines().toList());
    return words.get((int) (ChronoUnit.DAYS.between(FIRST, date) % words.size()));
  }

  /** The match before any guess. */
  MatchLog opening() {
    MatchLog log = new MatchLog(DailyWord.plan());
    log.add(new Event.Dealt(Alphabets.named(language, false).orElseThrow(), word(), "", false, 0));
    return log;
  }
}
