package hangman.solo;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Words by their shape. Each of millions may have its own, so shapes go by a 64-bit hash. */
final class ShapeGroups {
  private final int[] words;
  private final IntFunction<String> shapeOf;
  private final long[] hashes;

  /** The hashes in order, so that each shape's make a run. */
  private final long[] sorted;

  ShapeGroups(int[] words, IntFunction<String> shapeOf) {
    this.words = words;
    this.shapeOf = shapeOf;
    hashes = Arrays.stream(words).mapToLong(word -> hash(shapeOf.apply(word))).toArray();
    sorted = hashes.clone();
    Arrays.sort(sorted);
  }

  private static long hash(String shape) {
    long hash = 1;
    for (int i = 0; i < shape.length(); i++) {
      hash = (hash ^ shape.charAt(i)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> Integer.SIZE;
    }
    return hash;
  }

  /** The words of one shape, drawn from those with at least 1 / {@code part} of the most words. */
  int[] drawLarge(int part, SplittableRandom random) {
    int most = runs().map(this::lengthOfRun).max().orElseThrow();
    long[] large =
        runs()
            .filter(run -> lengthOfRun(run) * part >= most)
            .mapToLong(run -> sorted[run])
            .toArray();
    int[] examples = new int[large.length];
    for (int at = 0; at < words.length; at++) {
      int shape = Arrays.binarySearch(large, hashes[at]);
      if (shape >= 0) {
        examples[shape] = at;
      }
    }
    long drawn = hashes[alphabetical(examples, random.nextInt(examples.length))];
    return IntStream.range(0, words.length)
        .filter(at -> hashes[at] == drawn)
        .map(at -> words[at])
        .toArray();
  }

  /** The example whose shape has a rank, found as quickselect does, holding one shape at a time. */
  private int alphabetical(int[] examples, int rank) {
    int[] left = examples;
    int wanted = rank;
    while (left.length > 1) {
      // The examples are in the order of their hashes, so the first is as good as a random one.
      String pivot = shapeOf.apply(words[left[0]]);
      int[] among = left;
      BitSet before = new BitSet();
      for (int i = 1; i < among.length; i++) {
        before.set(i, shapeOf.apply(words[among[i]]).compareTo(pivot) < 0);
      }
      int count = before.cardinality();
      if (wanted == count) {
        break;
      }
      boolean early = wanted < count;
      left =
          IntStream.range(1, among.length)
              .filter(i -> before.get(i) == early)
              .map(i -> among[i])
              .toArray();
      wanted -= early ? 0 : count + 1;
    }
    return left[0];
  }

  private IntStream runs() {
    return IntStream.range(0, sorted.length).filter(at -> at == 0 || sorted[at] != sorted[at - 1]);
  }

  private int lengthOfRun(int start) {
    int end = start;
    while (end < sorted.length && sorted[end] == sorted[start]) {
      end++;
    }
    return end - start;
  }
}
