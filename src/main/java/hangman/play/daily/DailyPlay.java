package hangman.play.daily;

import hangman.engine.Background;
import hangman.game.Alphabets;
import hangman.match.Event;
import hangman.match.MatchEngine;
import hangman.match.MatchLog;
import hangman.match.MatchServices;
import hangman.match.MatchState;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The day that is on the board in the window, saved as it is played. */
public final class DailyPlay {
  private final DailyAttempts attempts;
  private final Preferences preferences;
  private final MatchServices services;
  private final Background disk;
  private final List<Runnable> watchers = new ArrayList<>();
  private @Nullable Attempt attempt;
  private DailyResults results;
  private Background.Job opening = Background.Job.NONE;

  /** A day and its match. */
  public record Attempt(Day day, MatchEngine match) {}

  public DailyPlay(
      DailyAttempts attempts, Preferences preferences, MatchServices services, Background disk) {
    this.attempts = attempts;
    this.preferences = preferences;
    this.services = services;
    this.disk = disk;
    results = new DailyResults(attempts.today(), Map.of());
  }

  /** Runs {@code action} when another day is opened, or the results change. */
  public void watch(Runnable action) {
    watchers.add(action);
  }

  public Optional<Attempt> attempt() {
    return Optional.ofNullable(attempt);
  }

  public DailyResults results() {
    return results;
  }

  public String language() {
    String chosen = preferences.get(Setting.WORDS_LANGUAGE);
    return Day.existsIn(chosen) ? chosen : Alphabets.ENGLISH.tag();
  }

  /** A clock that is set before the first day gets the first. */
  public LocalDate today() {
    return Collections.max(List.of(attempts.today(), Day.FIRST));
  }

  /** Reads the day afresh, since it may have been played elsewhere. */
  public void open(LocalDate date) {
    Day day = new Day(language(), date);
    opening.drop();
    opening = disk.run(() -> attempts.open(day), log -> begin(day, log));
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
            refreshAfter(() -> attempts.keep(day, state, events));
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

  /** Reads the results again. */
  public void refresh() {
    refreshAfter(() -> {});
  }

  /** Forgets the earlier days. Any thread may call it. */
  public void clear() {
    refreshAfter(attempts::clear);
  }

  private void refreshAfter(Runnable change) {
    String language = language();
    disk.run(
        () -> {
          change.run();
          return attempts.results(language);
        },
        read -> {
          results = read;
          watchers.forEach(Runnable::run);
        });
  }
}
