package hangman.words.layout;

/**
 * The words met so far, ignoring case. It keeps a 64-bit hash of each, so two million fit in 32 MB,
 * with one chance in ten million that any two of them are confused.
 */
final class SeenWords {
  private long[] slots = new long[1024];
  private int size;

  /** Adds a word and says whether it is new. */
  boolean add(String word) {
    if (size * 3L > slots.length * 2L) {
      long[] larger = new long[slots.length * 2];
      for (long hash : slots) {
        if (hash != 0) {
          insert(larger, hash);
        }
      }
      slots = larger;
    }
    boolean added = insert(slots, hash(word));
    size += added ? 1 : 0;
    return added;
  }

  int size() {
    return size;
  }

  private static boolean insert(long[] slots, long hash) {
    int at = (int) hash & (slots.length - 1);
    while (slots[at] != 0) {
      if (slots[at] == hash) {
        return false;
      }
      at = (at + 1) & (slots.length - 1);
    }
    slots[at] = hash;
    return true;
  }

  static long hash(String word) {
    long hash = 1;
    for (int i = 0; i < word.length(); ) {
      int c = word.codePointAt(i);
      i += Character.charCount(c);
      // Not by way of upper case, which would make one letter of Turkish ı and i.
      hash = (hash ^ (c == 'ς' ? 'σ' : Character.toLowerCase(c))) * 0x9E3779B97F4A7C15L;
      hash = (hash ^ (hash >>> 32)) * 0xBF58476D1CE4E5B9L;
      hash ^= hash >>> 29;
    }
    return hash == 0 ? 1 : hash;
  }
}
