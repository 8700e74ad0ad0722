package hangman.engine;

import hangman.game.InHead;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.game.Turn;
import hangman.players.Guesser;
import hangman.players.Thought;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays one round's commands, and has the computer think. One thread owns it. A command given while
 * another is being announced waits its turn, so every listener sees every change in the same order.
 */
public final class GameEngine {
  /** Fired for every change, with the new {@link GameState}, or null when no round is on. */
  public static final String STATE = "state";

  /** Fired after {@link #STATE} for every guess, with its {@link Outcome}. */
  public static final String OUTCOME = "outcome";

  private final PropertyChangeSupport changes = new PropertyChangeSupport(this);
  private final Commands commands = new Commands();
  private final Background background;
  private final Deque<String> typedAhead = new ArrayDeque<>();
  private SplittableRandom random;
  private boolean awaitingSetter;
  private @Nullable GameState state;
  private Background.Job job = Background.Job.NONE;

  private boolean stepWanted;

  public GameEngine(Background background, SplittableRandom random) {
    this.background = background;
    this.random = random;
  }

  public void addPropertyChangeListener(PropertyChangeListener listener) {
    changes.addPropertyChangeListener(listener);
  }

  public void removePropertyChangeListener(PropertyChangeListener listener) {
    changes.removePropertyChangeListener(listener);
  }

  public Optional<GameState> state() {
    return Optional.ofNullable(state);
  }

  /** Starts or resumes a round, dropping the work of the one before. */
  public void play(GameState next) {
    commands.submit(() -> replace(next));
  }

  /** As {@link #play}, with the chance that a game was first played with. */
  public void replay(GameState next, SplittableRandom chance) {
    commands.submit(() -> random = chance);
    play(next);
  }

  /** Takes back the last move. */
  public void undo() {
    commands.submit(
        () -> {
          if (state != null && state.previous() != null) {
            replace(state.previous());
          }
        });
  }

  /**
   * For a word kept in someone's head: marks or unmarks a slot as holding the computer's letter.
   */
  public void mark(int slot) {
    inRound(
        now -> {
          if (now.round().setter() instanceof InHead head
              && now.thought() != null
              && now.board().slots().get(slot).isBlank()) {
            announce(now.withSetter(head.toggling(slot)));
          }
        });
  }

  /** For a word kept in someone's head: tells it, once the round is over. */
  public void name(Secret word) {
    commands.submit(
        () -> {
          if (state != null && state.round().setter() instanceof InHead head) {
            announce(state.withSetter(head.naming(word)));
          }
        });
  }

  /** Leaves the round, dropping its work. */
  public void clear() {
    commands.submit(() -> replace(null));
  }

  /** A person's letter or whole answer; while the computer guesses, their free try at solving. */
  public void guess(String typed) {
    inRound(
        now -> {
          if (awaitingSetter) {
            typedAhead.add(typed);
          } else {
            ask(
                now,
                () ->
                    now.computer() == null
                        ? now.round().guess(typed)
                        : now.round().tryAnswer(typed));
          }
        });
  }

  /** A setter that searches replies from a worker; guesses typed meanwhile wait their turn. */
  private void ask(GameState now, Supplier<Turn> guess) {
    if (!now.round().setter().searches()) {
      apply(now, guess.get());
      return;
    }
    awaitingSetter = true;
    job = background.run(guess, turn -> commands.submit(() -> replied(now, turn)));
  }

  private void replied(GameState asked, Turn turn) {
    List<String> waiting = List.copyOf(typedAhead);
    typedAhead.clear();
    awaitingSetter = false;
    apply(asked, turn);
    waiting.forEach(this::guess);
  }

  public void hint() {
    inRound(now -> apply(now, now.round().hint()));
  }

  public void giveUp() {
    inRound(now -> apply(now, now.round().giveUp()));
  }

  /** Plays the computer's letter, as soon as it has one. */
  public void step() {
    inRound(
        now -> {
          Thought thought = now.thought();
          // A person marking slots must see the letter before their answer counts.
          stepWanted = thought == null && !(now.round().setter() instanceof InHead);
          if (thought != null && !awaitingSetter) {
            ask(now, () -> now.round().guess(Character.toString(thought.letter())));
          }
        });
  }

  /** Keys that arrive after the end are dropped, so that the result stays on show. */
  private void inRound(Consumer<GameState> command) {
    commands.submit(
        () -> {
          if (state != null && !state.round().isOver()) {
            command.accept(state);
          }
        });
  }

  private void apply(GameState now, Turn turn) {
    if (turn.round().equals(now.round())) {
      announce(now.after(turn));
    } else {
      replace(now.after(turn));
    }
    changes.firePropertyChange(OUTCOME, null, turn.outcome());
  }

  private void replace(@Nullable GameState next) {
    job.drop();
    stepWanted = false;
    awaitingSetter = false;
    typedAhead.clear();
    announce(next);
    if (next != null && next.thought() == null && !next.round().isOver()) {
      think(next);
    }
  }

  private void think(GameState now) {
    Guesser computer = now.computer();
    if (computer != null) {
      SplittableRandom dice = random.split();
      job =
          background.run(
              () -> computer.guess(now.board(), dice),
              thought -> inRound(later -> receive(later, now.round(), thought)));
    }
  }

  private void receive(GameState now, Round thoughtAbout, Thought thought) {
    if (now.round().equals(thoughtAbout)) {
      announce(now.thinking(thought));
      if (stepWanted) {
        step();
      }
    }
  }

  /** The old value is always null: PropertyChangeSupport drops an event whose values are equal. */
  private void announce(@Nullable GameState next) {
    state = next;
    changes.firePropertyChange(STATE, null, next);
  }
}
