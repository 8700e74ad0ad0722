package hangman.places;

import hangman.daily.Day;
import hangman.daily.Diary;
import hangman.daily.Scorecard;
import hangman.engine.Background;
import hangman.game.Alphabets;
import hangman.match.Event;
import hangman.match.MatchEngine;
import hangman.match.MatchLog;
import hangman.match.MatchState;
import hangman.match.Services;
import hangman.settings.Preferences;
import hangman.settings.Setting;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The day that is on the board in the window, saved as it is played. */
public final class DailyPlay {
  private final Diary diary;
  private final Preferences preferences;
  private final Services services;
  private final Background disk;
  private final List<Runnable> watchers = new ArrayList<>();
  private @Nullable Attempt attempt;
  private Scorecard scorecard;
  private Background.Job opening = Background.Job.NONE;

  /** A day and its match. */
  public record Attempt(Day day, MatchEngine match) {}

  public DailyPlay(Diary diary, Preferences preferences, Services services, Background disk) {
    this.diary = diary;
    this.preferences = preferences;
    this.services = services;
    this.disk = disk;
    scorecard = new Scorecard(diary.today(), Map.of());
  }

  /** Runs {@code action} when another day is opened, or the scorecard changes. */
  public void watch(Runnable action) {
    watchers.add(action);
  }

  public Optional<Attempt> attempt() {
    return Optional.ofNullable(attempt);
  }

  public Scorecard scorecard() {
    return scorecard;
  }

  public String language() {
    String chosen = preferences.get(Setting.WORDS_LANGUAGE);
    return Day.existsIn(chosen) ? chosen : Alphabets.ENGLISH.tag();
  }

  /** A clock that is set before the first day gets the first. */
  public LocalDate today() {
    return Collections.max(List.of(diary.today(), Day.FIRST));
  }

  /** Reads the day afresh, since it may have been played elsewhere. */
  public void open(LocalDate date) {
    Day day = new Day(language(), date);
    opening.drop();
    opening = disk.run(() -> diary.open(day), log -> begin(day, log));
  }

  private void begin(Day day, MatchLog log) {
    if (attempt != null) {
      attempt.match.close();
    }
    MatchEngine match = new MatchEngine(log, services);
    attempt = new Attempt(day, match);
    match.addPropertyChangeListener(
        event -> {
          if (event.getNewValue() instanceof MatchState state) {
            List<Event> events = match.events();
            boolean underWay =
                match
                    .round()
                    .filter(now -> now.round().isBegun() && !now.round().isOver())
                    .isPresent();
            preferences.set(Setting.DAY_UNDER_WAY, underWay ? day.date().toString() : "");
            refreshAfter(() -> diary.keep(day, state, events));
          }
        });
    match.begin();
    watchers.forEach(Runnable::run);
  }

  /** The day is kept, but the next launch will not open on it. */
  public void putAside() {
    preferences.set(Setting.DAY_UNDER_WAY, "");
    if (attempt != null) {
      attempt.match.close();
    }
  }

  /** Whether the language of the words has changed since the day was opened. */
  public boolean isInAnotherLanguage() {
    return attempt != null && !attempt.day.language().equals(language());
  }

  /** Whether the window was closed in the middle of today's word. */
  public boolean wasUnderWay() {
    return preferences.get(Setting.DAY_UNDER_WAY).equals(today().toString());
  }

  /** Reads the scorecard again. */
  public void refresh() {
    refreshAfter(() -> {});
  }

  /** Forgets the earlier days. Any thread may call it. */
  public void clear() {
    refreshAfter(diary::clear);
  }

  private void refreshAfter(Runnable change) {
    String language = language();
    disk.run(
        () -> {
          change.run();
          return diary.scorecard(language);
        },
        read -> {
          scorecard = read;
          watchers.forEach(Runnable::run);
        });
  }
}
