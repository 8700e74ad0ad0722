package hangman.words;

import java.util.OptionalInt;

/** The most memory that Java may use, and how much more to ask for. Internal. */
public record Heap(long bytes) {
  private static final double MEGABYTE = 1 << 20;
  private static final double GIGABYTE = 1 << 30;

  /** Advice leaves room for an estimate that is low, and for the collector to work. */
  private static final double ROOM = 1.5;

  /** A lower estimate is mostly for a guesser that may not be used, so the work is just tried. */
  private static final long ALWAYS_TRIED = 128L << 20;

  private static final int STEP_MEGABYTES = 128;
  private static final int MOST_CAUSES = 10;

  public static Heap ofThisJava() {
    return new Heap(Runtime.getRuntime().maxMemory());
  }

  /** The -Xmx, in megabytes, for work that is estimated to take so much; empty if it fits. */
  public OptionalInt megabytesFor(long estimate) {
    return estimate <= Math.max(bytes, ALWAYS_TRIED)
        ? OptionalInt.empty()
        : OptionalInt.of(
            STEP_MEGABYTES * (int) Math.ceil(estimate * ROOM / MEGABYTE / STEP_MEGABYTES));
  }

  /** The -Xmx, in gigabytes, to advise when memory has run out and the need is not known. */
  public int gigabytesToTry() {
    return (int) Math.ceil(2 * (bytes / GIGABYTE));
  }

  /** Whether a failure comes of a lack of memory, perhaps on another thread. */
  public static boolean ranOut(Throwable failure) {
    Throwable cause = failure;
    for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++) {
      if (cause instanceof OutOfMemoryError) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }
}
