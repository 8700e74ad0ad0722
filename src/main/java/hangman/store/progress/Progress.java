package hangman.store.progress;

import hangman.store.History;
import hangman.store.Summary;
import hangman.words.Entry;
import hangman.words.WordList;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Answers questions about a history, on any thread. Making one reads nothing, and all of them share
 * one reading of the history. Except for {@link #dueWords}, the first answer waits for that.
 */
public final class Progress {
  private final History history;
  private final Supplier<Clock> clock;
  private final AtomicBoolean pastLaunch = new AtomicBoolean();

  private record EmptyFigures(ZoneId zone) implements Supplier<RunningFigures> {
    @Override
    public RunningFigures get() {
      return new RunningFigures(zone);
    }
  }

  /** By the machine's date and time zone, which are not looked up until they are needed. */
  public Progress(History history) {
    this(history, Clock::systemDefaultZone);
  }

  public Progress(History history, Supplier<Clock> clock) {
    this.history = history;
    this.clock = clock;
  }

  public Figures figures() {
    return summary().ask(running -> running.figures(now()));
  }

  public Practice practice() {
    return summary().ask(running -> running.vocabulary.practice(now()));
  }

  public Learnt learntOf(WordList list) {
    return summary().ask(running -> running.vocabulary.learntOf(list));
  }

  /**
   * The words due from earlier days, for a dealer, which must not wait. So there are none at the
   * first call, which may be part of the launch, nor while a long history is being read on another
   * thread.
   */
  public List<Entry> dueWords(String language) {
    if (!pastLaunch.getAndSet(true)) {
      return List.of();
    }
    return summary()
        .askIfQuick(running -> running.vocabulary.practice(now()).beforeToday().dueIn(language))
        .orElse(List.of());
  }

  private Summary<RunningFigures> summary() {
    return history.summary(new EmptyFigures(clock.get().getZone()));
  }

  private LocalDateTime now() {
    return LocalDateTime.now(clock.get());
  }
}
