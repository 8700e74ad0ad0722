package hangman.play.daily;

import static java.util.Objects.requireNonNull;

import hangman.game.Round;
import hangman.match.Event;
import hangman.match.EventRows;
import hangman.match.HistoryRecorder;
import hangman.match.MatchLog;
import hangman.match.MatchState;
import hangman.match.RowFields;
import hangman.store.DailyFile;
import hangman.store.History;
import hangman.store.Store;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Every day's one attempt, shared by all windows and the terminal. It blocks, and one thread at a
 * time uses it.
 */
public final class DailyAttempts {
  private final DailyFile file;
  private final History history;
  private final Supplier<LocalDate> today;

  public DailyAttempts(Store store, Supplier<LocalDate> today) {
    file = store.daily();
    history = store.history();
    this.today = today;
  }

  public LocalDate today() {
    return today.get();
  }

  /** A day's match as far as it has been played. */
  public MatchLog open(Day day) {
    return replay(day, rowsOf(day));
  }

  private List<DailyFile.Row> rowsOf(Day day) {
    return file.read().stream()
        .filter(row -> row.language().equals(day.language()) && row.date().equals(day.date()))
        .toList();
  }

  private static MatchLog replay(Day day, List<DailyFile.Row> rows) {
    MatchLog log = day.opening();
    EventRows events = new EventRows();
    for (DailyFile.Row row : rows) {
      try {
        Event event = events.read(new RowFields(row.event()), log.state().plan());
        if (isKept(event)) {
          log.add(event);
        }
      } catch (RuntimeException senseless) {
        // Two windows on one day may each have saved the same letter.
      }
    }
    return log;
  }

  private static boolean isKept(Event event) {
    return event instanceof Event.Guessed
        || event instanceof Event.GaveUp
        || event instanceof Event.Rivalled
        || event instanceof Event.Ended;
  }

  /** Saves what is new. Once a day has ended anywhere, nothing changes its result. */
  public void keep(Day day, MatchState match, List<Event> events) {
    MatchLog saved = open(day);
    boolean over = requireNonNull(match.current()).round().isOver();
    for (Event event : events) {
      // The computer's letters would give the word away.
      boolean early = event instanceof Event.Rivalled && !over;
      if (isKept(event) && !early && isNew(event, saved)) {
        saved.add(event);
        file.add(new DailyFile.Row(day.language(), day.date(), today(), EventRows.of(event)));
        if (event instanceof Event.Ended) {
          new HistoryRecorder(history).record(saved.state());
        }
      }
    }
  }

  private static boolean isNew(Event event, MatchLog saved) {
    boolean endedBefore =
        event instanceof Event.Ended && requireNonNull(saved.state().current()).ended() != null;
    return !endedBefore && !saved.events().contains(event) && saved.state().allows(event);
  }

  public DailyResults results(String language) {
    Map<LocalDate, List<DailyFile.Row>> byDate = new HashMap<>();
    for (DailyFile.Row row : file.read()) {
      if (row.language().equals(language) && !row.date().isBefore(Day.FIRST)) {
        byDate.computeIfAbsent(row.date(), date -> new ArrayList<>()).add(row);
      }
    }
    Map<LocalDate, DailyResults.Mark> marks = new HashMap<>();
    byDate.forEach((date, rows) -> marks.put(date, markOf(new Day(language, date), rows)));
    return new DailyResults(today(), marks);
  }

  private static DailyResults.Mark markOf(Day day, List<DailyFile.Row> rows) {
    Round round = requireNonNull(replay(day, rows).state().current()).round();
    if (!round.isWon()) {
      return round.isOver() ? DailyResults.Mark.LOST : DailyResults.Mark.BEGUN;
    }
    // The computer's game may be added on a later visit.
    String rival = EventRows.of(new Event.Rivalled("")).get(0);
    boolean inTime =
        rows.get(0).playedOn().equals(day.date())
            && rows.stream()
                .filter(row -> !row.event().get(0).equals(rival))
                .noneMatch(row -> row.playedOn().isAfter(day.date().plusDays(1)));
    return inTime ? DailyResults.Mark.WON : DailyResults.Mark.WON_LATE;
  }

  /** Forgets every day but today, which has only one attempt. */
  public void clear() {
    LocalDate now = today();
    file.keepOnly(row -> row.date().equals(now));
  }
}
