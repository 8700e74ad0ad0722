package hangman.play.daily;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.engine.Background;
import hangman.game.Assets;
import hangman.match.MatchEngine;
import hangman.match.MatchServices;
import hangman.match.Race;
import hangman.play.settings.Preferences;
import hangman.store.Statistics;
import hangman.store.Store;
import hangman.text.DailyWording;
import hangman.words.Classroom;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyTest {
  @TempDir Path home;
  private LocalDate today = LocalDate.of(2026, 3, 10);

  private Store store() {
    return new Store(home, problem -> org.assertj.core.api.Assertions.fail(problem.toString()));
  }

  /** Each call is a new launch. */
  private DailyAttempts attempts() {
    return new DailyAttempts(store(), () -> today);
  }

  private Day day(int ofMarch) {
    return new Day("en", LocalDate.of(2026, 3, ofMarch));
  }

  private MatchEngine open(Day day) {
    DailyAttempts attempts = attempts();
    MatchEngine match = new MatchEngine(attempts.open(day), MatchServices.forChosenWords());
    match.addPropertyChangeListener(
        event -> attempts.keep(day, match.events()).ifPresent(match::takeUp));
    match.begin();
    return match;
  }

  private void win(int playedOn, int ofMarch) {
    today = day(playedOn).date();
    open(day(ofMarch)).guess(day(ofMarch).word());
  }

  private int streakOn(int ofMarch) {
    today = day(ofMarch).date();
    return attempts().results("en").streak();
  }

  @Test
  void noWordRepeatsWithinTwoYearsAndAllAreFitAndOfAFairLength() {
    List<String> words =
        Day.FIRST
            .datesUntil(Day.FIRST.plusYears(9))
            .map(date -> new Day("en", date).word())
            .toList();
    Map<String, Integer> lastSeen = new HashMap<>();
    for (int day = 0; day < words.size(); day++) {
      Integer before = lastSeen.put(words.get(day), day);
      assertThat(before == null || day - before > 731).as(words.get(day)).isTrue();
    }
    assertThat(lastSeen.keySet())
        .allMatch(word -> word.matches("[a-z]{5,8}") && Classroom.isFit(word));
  }

  @Test
  void aDaysWordNeverChanges() {
    assertThat(new Day("en", Day.FIRST).word()).isEqualTo("blend");
    assertThat(new Day("en", LocalDate.of(2026, 12, 25)).word()).isEqualTo("fluent");
    assertThat(Assets.text("daily/en.txt").lines().toList().hashCode()).isEqualTo(1094777596);
  }

  @Test
  void leavingAndReturningCarriesOnAndAFinishedDayStaysFinished() throws Exception {
    open(day(10)).guess("q");
    assertThat(Files.readString(home.resolve("daily.txt")))
        .isEqualTo("hangman daily 1\nen\t2026-03-10\t2026-03-10\tletter\tq\t.\n");
    assertThat(open(day(10)).state().current().round().board().hasTried('q')).isTrue();
    open(day(10)).giveUp();
    open(day(10)).guess(day(10).word());
    assertThat(attempts().results("en").marks()).containsEntry(today, DailyResults.Mark.LOST);
    assertThat(store().history().statistics()).extracting(Statistics::rounds).containsExactly(1);
  }

  @Test
  void aSecondWindowCannotChangeTheResult() {
    MatchEngine first = open(day(10));
    MatchEngine second = open(day(10));
    first.giveUp();
    second.guess(day(10).word());
    assertThat(second.state().current().round().givenUp()).isTrue();
    assertThat(attempts().results("en").marks()).containsEntry(today, DailyResults.Mark.LOST);
    assertThat(store().history().statistics()).extracting(Statistics::rounds).containsExactly(1);
  }

  @Test
  void theStreakIsOfDaysWonOnTheDay() {
    win(1, 1);
    win(2, 2);
    assertThat(streakOn(2)).isEqualTo(2);
    assertThat(streakOn(3)).isEqualTo(2);
    assertThat(streakOn(4)).isZero();
    win(4, 3);
    win(4, 4);
    assertThat(streakOn(4)).isEqualTo(1);
    assertThat(attempts().results("en").bestStreak()).isEqualTo(2);
    today = day(5).date();
    open(day(5)).giveUp();
    assertThat(streakOn(5)).isZero();
  }

  @Test
  void midnightSpoilsNoGameButAWeekDoes() {
    for (int date : List.of(1, 2)) {
      today = day(date).date();
      open(day(date)).guess("q");
    }
    win(2, 1);
    win(9, 2);
    assertThat(attempts().results("en").marks())
        .containsEntry(day(1).date(), DailyResults.Mark.WON)
        .containsEntry(day(2).date(), DailyResults.Mark.WON_LATE);
  }

  @Test
  void twoCopiesPlayOneAttemptAndEndOnTheSameBoard() {
    Day day = new Day("en", Day.FIRST);
    MatchEngine first = open(day);
    MatchEngine second = open(day);
    List.of("q", "x", "z").forEach(first::guess);
    List.of("j", "v", "k").forEach(second::guess);
    first.guess("blend");
    for (MatchEngine copy : List.of(first, second)) {
      assertThat(copy.round().orElseThrow().board().pattern()).isEqualTo("_____");
      assertThat(copy.round().orElseThrow().board().livesLeft()).isZero();
    }
    assertThat(store().history().statistics()).extracting(Statistics::rounds).containsExactly(1);
  }

  @Test
  void aWordOpenedBeforeMidnightAndPlayedAfterItKeepsTheStreakAndIsSharedSo() {
    win(1, 1);
    today = day(2).date();
    MatchEngine match = open(day(2));
    today = day(3).date();
    match.guess(day(2).word());
    Race race = match.state().current().race().orElseThrow();
    assertThat(DailyWording.toShare(day(2), race, attempts().results("en")))
        .endsWith("Streak: 2 days");
  }

  @Test
  void aWindowLeftOpenMovesOnToTheNewDayOnceItIsLeftAlone() {
    Instant[] now = {Instant.EPOCH};
    MatchServices usual = MatchServices.forChosenWords();
    MatchServices services =
        new MatchServices(
            usual.thinking(),
            usual.dealing(),
            usual.supply(),
            usual.guessers(),
            usual.random(),
            () -> now[0]);
    Preferences preferences = new Preferences(Map.of(), (key, value) -> {});
    DailyPlay play =
        new DailyPlay(attempts(), preferences, services, Background.INLINE, told -> {});
    play.open(today);
    today = today.plusDays(1);
    now[0] = now[0].plusSeconds(120);
    play.followDate();
    assertThat(play.results().today()).isEqualTo(today);
    assertThat(play.attempt().orElseThrow().day().date()).isEqualTo(today.minusDays(1));
    now[0] = now[0].plusSeconds(3600);
    play.followDate();
    assertThat(play.attempt().orElseThrow().day().date()).isEqualTo(today);
    play.open(day(1).date());
    now[0] = now[0].plusSeconds(3600);
    play.followDate();
    assertThat(play.attempt().orElseThrow().day()).isEqualTo(day(1));
  }

  @Test
  void clearingKeepsTodaysOneAttempt() {
    win(1, 1);
    win(2, 2);
    attempts().clear();
    assertThat(attempts().results("en").marks()).containsOnlyKeys(today);
  }

  @Test
  void aSharedResultShowsHitsAndMissesAndNoLetter() {
    Day day = new Day("en", Day.FIRST);
    today = Day.FIRST;
    MatchEngine match = open(day);
    List.of("e", "a", "blend").forEach(match::guess);
    assertThat(
            DailyWording.toShare(
                day, match.state().current().race().orElseThrow(), attempts().results("en")))
        .matches(
            "Hangman daily word, 2026-01-01\n✅❌✅\nWon with 1 miss. The computer had \\d miss(es)?.\nStreak: 1 day");
  }
}
