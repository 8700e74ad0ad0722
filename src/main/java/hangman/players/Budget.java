package hangman.players;

import java.util.concurrent.CancellationException;

/**
 * The work a search may do, counted in words looked at, so that its result never hangs on a clock.
 */
final class Budget {
  /** What a position costs over and above its words. */
  private static final int OVERHEAD = 12;

  private long left;

  Budget(long work) {
    left = work;
  }

  /** Also the point at which a search notices that its result is no longer wanted. */
  void spendOn(int[] set) {
    left -= set.length + OVERHEAD;
    stopIfDropped();
  }

  static void stopIfDropped() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  boolean isSpent() {
    return left < 0;
  }
}
