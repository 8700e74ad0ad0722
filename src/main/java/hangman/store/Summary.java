package hangman.store;

import hangman.store.files.Bookmark;
import hangman.store.files.Journal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A tally of the history that is kept for the run. It is given only the rounds added since it was
 * last asked, and starts again if anything else has changed. An answer must not share its state.
 */
public final class Summary<T extends Consumer<PlayedRound>> {
  /** A few thousand rounds, which are read in less time than a player notices. */
  private static final int QUICK_BYTES = 256 << 10;

  private final Journal<PlayedRound> file;
  private final Supplier<T> empty;
  private final Lock lock = new ReentrantLock();
  private final AtomicBoolean catchingUp = new AtomicBoolean();
  private T tally;
  private Bookmark mark;

  Summary(Journal<PlayedRound> file, Supplier<T> empty) {
    this.file = file;
    this.empty = empty;
    tally = empty.get();
    mark = file.start();
  }

  /** Waits for whatever reading it takes. */
  public <A> A ask(Function<T, A> question) {
    lock.lock();
    try {
      startAgainIfStale();
      file.replay(mark, tally);
      return question.apply(tally);
    } finally {
      lock.unlock();
    }
  }

  /** Empty if there is much to read, which another thread then does. */
  public <A> Optional<A> askIfQuick(Function<T, A> question) {
    if (!lock.tryLock()) {
      return Optional.empty();
    }
    try {
      startAgainIfStale();
      if (file.bytesAfter(mark) <= QUICK_BYTES) {
        return Optional.of(ask(question));
      }
    } finally {
      lock.unlock();
    }
    if (!catchingUp.getAndSet(true)) {
      Thread reader = new Thread(() -> catchingUp.set(ask(read -> false)), "hangman-history");
      reader.setDaemon(true);
      reader.start();
    }
    return Optional.empty();
  }

  private void startAgainIfStale() {
    if (!file.holds(mark)) {
      tally = empty.get();
      mark = file.start();
    }
  }
}
