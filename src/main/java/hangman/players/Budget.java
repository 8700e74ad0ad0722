package hangman.players;

import java.util.concurrent.CancellationException;

/**
 * The work a search may do, counted in words looked at, so that its result never hangs on a clock.
 */
final class Budget {
  private long left;

  Budget(long work) {
    left = work;
  }

  /** Also the point at which a search notices that its result is no longer wanted. */
  void spend(long work) {
    left -= work;
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  boolean isSpent() {
    return left < 0;
  }
}
