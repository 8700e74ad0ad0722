package hangman.match;

import hangman.game.Turn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan and its events. Undo drops events, and the state is replayed from those that are left. */
public final class MatchLog {
  private final List<Event> events = new ArrayList<>();
  private final Deque<List<Event>> undone = new ArrayDeque<>();

  /** Words that undo took back. They come again in order, so that none is lost to the match. */
  private final Deque<Event.Opening> returned = new ArrayDeque<>();

  private MatchState state;
  private @Nullable List<Event> snapshot;

  public MatchLog(Plan plan) {
    state = MatchState.start(plan);
  }

  public MatchState state() {
    return state;
  }

  /** The events so far; the very same list until they change. */
  public List<Event> events() {
    if (snapshot == null) {
      snapshot = List.copyOf(events);
    }
    return snapshot;
  }

  /** Adds an event that the state allows. */
  public void add(Event event) {
    append(event);
    if (event instanceof Event.Step
        || event instanceof Event.Typed
        || event instanceof Event.ThoughtOf) {
      undone.clear();
    }
  }

  /** Adds a move that has just been judged, which is not judged again. */
  void add(Turn turn) {
    append(Event.of(turn), state.after(turn));
    undone.clear();
  }

  private void append(Event event) {
    append(event, state.after(event));
  }

  private void append(Event event, MatchState after) {
    state = after;
    events.add(event);
    snapshot = null;
  }

  /** Opens a round on the word that undo last took back; false if there is none. */
  boolean dealReturned() {
    boolean any = !returned.isEmpty();
    if (any) {
      append(returned.pop());
    }
    return any;
  }

  boolean canUndo() {
    int step = last(Event.Step.class);
    return switch (state.plan().way().undo()) {
      case NEVER -> false;
      case WITHIN_THE_ROUND -> state.current() != null && step > last(Event.Opening.class);
      case TO_THE_START -> step >= 0;
    };
  }

  /** Takes back the last step, and whatever followed from it. */
  void undo() {
    List<Event> dropped = keep(last(Event.Step.class));
    undone.push(dropped);
    for (Event event : dropped) {
      if (event instanceof Event.Opening opening) {
        returned.push(opening);
      }
    }
  }

  /** The step that undo last took back, unless another has been taken since. */
  Optional<Event> undone() {
    return Optional.ofNullable(undone.peek()).map(events -> events.get(0));
  }

  void redo() {
    for (Event event : undone.pop()) {
      append(event);
      if (event instanceof Event.Opening) {
        returned.pop();
      }
    }
  }

  /**
   * Forgets the current round's moves, and unless it is to be played {@code again}, the round too.
   */
  void forgetRound(boolean again) {
    keep(last(Event.Opening.class) + (again ? 1 : 0));
    undone.clear();
  }

  private List<Event> keep(int count) {
    List<Event> all = events();
    replay(all.subList(0, count));
    return List.copyOf(all.subList(count, all.size()));
  }

  /** Starts again from the plan, with these events. */
  void replay(List<Event> wanted) {
    events.clear();
    snapshot = null;
    state = MatchState.start(state.plan());
    wanted.forEach(this::append);
  }

  private int last(Class<? extends Event> kind) {
    int index = events.size() - 1;
    while (index >= 0 && !kind.isInstance(events.get(index))) {
      index--;
    }
    return index;
  }
}
