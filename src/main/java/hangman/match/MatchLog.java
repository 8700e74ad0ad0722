package hangman.match;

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

  private void append(Event event) {
    state = state.after(event);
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

  /** A class may go back to its first word; a demonstration, to the start of the round. */
  boolean canUndo() {
    Mode mode = state.plan().mode();
    int step = last(Event.Step.class);
    return mode.isForClass()
        ? step >= 0
        : (mode.isGuessedByComputer() || mode == Mode.UNMASKED)
            && state.current() != null
            && step > last(Event.Opening.class);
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
    events.clear();
    snapshot = null;
    state = MatchState.start(state.plan());
    all.subList(0, count).forEach(this::append);
    return List.copyOf(all.subList(count, all.size()));
  }

  private int last(Class<? extends Event> kind) {
    int index = events.size() - 1;
    while (index >= 0 && !kind.isInstance(events.get(index))) {
      index--;
    }
    return index;
  }
}
