package hangman.words;

import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Draws some of a known number of items as they go by, each as likely as any other. Internal. */
public final class RandomSample<T> implements Predicate<T> {
  private final SplittableRandom random;
  private int wanted;
  private int unseen;

  public RandomSample(int count, int total, SplittableRandom random) {
    this.random = random;
    wanted = count;
    unseen = total;
  }

  /** Whether the next item is drawn. */
  @Override
  public boolean test(T item) {
    boolean drawn = random.nextInt(unseen--) < wanted;
    wanted -= drawn ? 1 : 0;
    return drawn;
  }
}
