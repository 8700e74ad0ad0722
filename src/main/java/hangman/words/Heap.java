package hangman.words;

/** The most memory that Java may use, and how much more to ask for. Internal. */
public record Heap(long bytes) {
  private static final double GIGABYTE = 1 << 30;
  private static final int MOST_CAUSES = 10;

  public static Heap ofThisJava() {
    return new Heap(Runtime.getRuntime().maxMemory());
  }

  /** The -Xmx, in gigabytes, to advise when memory has run out. */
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
