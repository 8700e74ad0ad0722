package hangman.play.daily;

import static java.util.Objects.requireNonNull;

import hangman.game.Round;
import hangman.match.Event;
import hangman.match.EventRows;
import hangman.match.HistoryRecorder;
import hangman.match.MatchLog;
import hangman.match.MatchRound;
import hangman.store.DailyFile;
import hangman.store.History;
import hangman.store.Store;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Every day's one attempt, shared by all windows and the terminal. It blocks, and one thread at a
 * time uses it.
 */
public final class DailyAttempts {
  private final DailyFile file;
  private final History history;
  private final Supplier<LocalDate> today;

  /** A day is begun when it is opened, though its first guess may come after midnight. */
  private final Map<Day, LocalDate> openedOn = new HashMap<>();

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
    openedOn.put(day, today());
    return replay(day, file.read());
  }

  private static MatchLog replay(Day day, List<DailyFile.Row> rows) {
    MatchLog log = day.opening();
    EventRows events = new EventRows();
    for (DailyFile.Row row : rows) {
      if (row.language().equals(day.language()) && row.date().equals(day.date())) {
        // A senseless row is passed over: 1.1.0 could save the same letter from two windows.
        events.replay(row.event(), log);
      }
    }
    return log;
  }

  /**
   * Saves what is new. A day has one attempt, whichever copies of the game make its moves.
   *
   * @return the saved events, if they have moves that {@code events} lack
   */
  public Optional<List<Event>> keep(Day day, List<Event> events) {
    List<Event> added = new ArrayList<>();
    MatchLog saved = replay(day, file.update(rows -> add(day, replay(day, rows), events, added)));
    if (added.stream().anyMatch(Event.Ended.class::isInstance)) {
      new HistoryRecorder(history).record(saved.state());
    }
    boolean movedElsewhere =
        saved.events().stream()
            .anyMatch(each -> each instanceof Event.Step && !events.contains(each));
    return movedElsewhere ? Optional.of(saved.events()) : Optional.empty();
  }

  private List<DailyFile.Row> add(Day day, MatchLog saved, List<Event> events, List<Event> added) {
    // The computer's letters would give the word away, so they go last, once it is over.
    List<Event> inOrder = new ArrayList<>(events);
    inOrder.sort(Comparator.comparing(event -> event instanceof Event.Rivalled));
    List<DailyFile.Row> rows = new ArrayList<>();
    for (Event event : inOrder) {
      if (isNew(event, saved)) {
        boolean first = saved.events().size() == 1;
        LocalDate playedOn = first ? openedOn.getOrDefault(day, today()) : today();
        saved.add(event);
        added.add(event);
        rows.add(new DailyFile.Row(day.language(), day.date(), playedOn, EventRows.of(event)));
      }
    }
    return rows;
  }

  private static boolean isNew(Event event, MatchLog saved) {
    MatchRound round = requireNonNull(saved.state().current());
    boolean fits =
        event instanceof Event.Guessed
            || event instanceof Event.GaveUp
            || (event instanceof Event.Rivalled && round.round().isOver())
            || (event instanceof Event.Ended && round.ended() == null);
    return fits && !saved.events().contains(event) && saved.state().allows(event);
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
    if (!round.isOver()) {
      return DailyResults.Mark.BEGUN;
    }
    // The computer's game may be added on a later visit.
    String rival = EventRows.of(new Event.Rivalled("")).get(0);
    boolean inTime =
        rows.get(0).playedOn().equals(day.date())
            && rows.stream()
                .filter(row -> !row.event().get(0).equals(rival))
                .noneMatch(row -> row.playedOn().isAfter(day.date().plusDays(1)));
    if (round.isWon()) {
      return inTime ? DailyResults.Mark.WON : DailyResults.Mark.WON_LATE;
    }
    return inTime ? DailyResults.Mark.LOST : DailyResults.Mark.LOST_LATE;
  }

  /** Forgets every day but today, which has only one attempt. */
  public void clear() {
    LocalDate now = today();
    file.keepOnly(row -> row.date().equals(now));
  }
}
