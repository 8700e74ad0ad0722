package hangman.store.progress;

import java.util.Locale;

/**
 * A set of words' fingerprints, in 11 to 21 bytes each: a million words as text would fill the
 * heap. The lowest bit of a slot says whether its word is in the set.
 */
final class WordSet {
  /** SplitMix64's constant: odd, and with well-spread bits. */
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private long[] slots = new long[1 << 8];
  private int used;
  private int size;

  /**
   * The same for any capitals. Even among millions of words, two are most unlikely to share one.
   */
  static long fingerprint(String language, String word) {
    long hash = language.hashCode();
    String text = word.toLowerCase(Locale.ROOT);
    for (int i = 0; i < text.length(); i++) {
      hash = ((hash + 1) * SPREAD) ^ text.charAt(i);
      hash ^= hash >>> 29;
    }
    hash *= SPREAD;
    return ((hash ^ (hash >>> 32)) | Long.MIN_VALUE) & ~1L;
  }

  int size() {
    return size;
  }

  boolean contains(long word) {
    return (slots[slotOf(word)] & 1) == 1;
  }

  void add(long word) {
    int slot = slotOf(word);
    used += slots[slot] == 0 ? 1 : 0;
    size += (slots[slot] & 1) == 0 ? 1 : 0;
    slots[slot] = word | 1;
    if (used > slots.length / 4 * 3) {
      grow();
    }
  }

  void remove(long word) {
    if (contains(word)) {
      slots[slotOf(word)] = word;
      size--;
    }
  }

  private int slotOf(long word) {
    int slot = (int) (word >>> 1) & (slots.length - 1);
    while (slots[slot] != 0 && (slots[slot] & ~1L) != word) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    used = size;
    for (long kept : old) {
      if ((kept & 1) == 1) {
        slots[slotOf(kept & ~1L)] = kept;
      }
    }
  }
}
