package hangman.players.search;

import java.util.concurrent.CancellationException;

/**
 * The work a search may do, counted in words looked at, so that its result never hangs on a clock.
 */
public final class Budget {

  /**
   * What a position costs over and above its words. A judgement, so that tiny sets are not free.
   */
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

  public static void stopIfDropped() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  boolean isSpent() {
    return left < 0;
  }
}
