package hangman.players.spelling;

import java.util.Arrays;

/**
 * Counts letter sequences the Kneser-Ney way: the longest, and those that start a word, count every
 * time they are seen; a shorter one counts once for each different letter seen before it.
 */
final class NgramCounts {
  static final int ROOT = 0;

  private final int order;
  int size = 1;
  int[] firstChild = new int[1024];
  int[] nextSibling = new int[1024];

  /** The same sequence without its first symbol. */
  int[] suffix = new int[1024];

  int[] count = new int[1024];
  short[] symbol = new short[1024];
  final int wordStart;

  /** Symbols are numbered below {@code symbols}; that number itself marks the start of a word. */
  NgramCounts(int order, int symbols) {
    this.order = order;
    for (int each = 0; each < symbols; each++) {
      addChild(ROOT, each, ROOT);
    }
    wordStart = addChild(ROOT, symbols, ROOT);
  }

  /** Counts a word, whose last symbol is the end marker. */
  void add(int[] word, int length) {
    int context = wordStart;
    for (int i = 0; i < length; i++) {
      context = see(context, word[i]);
      if (i + 2 >= order) {
        context = suffix[context];
      }
    }
  }

  private int see(int context, int next) {
    int node = firstChild[context];
    while (node != 0 && symbol[node] != next) {
      node = nextSibling[node];
    }
    if (node == 0) {
      node = addChild(context, next, see(suffix[context], next));
    }
    count[node]++;
    return node;
  }

  private int addChild(int parent, int next, int shorter) {
    if (size == count.length) {
      int capacity = size + size / 2;
      firstChild = Arrays.copyOf(firstChild, capacity);
      nextSibling = Arrays.copyOf(nextSibling, capacity);
      suffix = Arrays.copyOf(suffix, capacity);
      count = Arrays.copyOf(count, capacity);
      symbol = Arrays.copyOf(symbol, capacity);
    }
    symbol[size] = (short) next;
    suffix[size] = shorter;
    nextSibling[size] = firstChild[parent];
    firstChild[parent] = size;
    return size++;
  }
}
