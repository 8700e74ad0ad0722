package hangman.players.search;

/** What a search has learnt about its positions, by their 64-bit hashes. */
final class Memo {
  static final long ABSENT = Long.MIN_VALUE;

  /**
   * Past this the table only forgets, which costs time and never changes a result's meaning. It
   * makes 16 MB, so that several searches fit in a 256 MB heap.
   */
  private static final int MOST_SLOTS = 1 << 20;

  private long[] table = new long[128];
  private int size;

  long get(long key) {
    int slot = slotFor(key | 1);
    return table[slot] == 0 ? ABSENT : table[slot + 1];
  }

  void put(long key, long value) {
    int slot = slotFor(key | 1);
    size += table[slot] == 0 ? 1 : 0;
    table[slot] = key | 1;
    table[slot + 1] = value;
    if (size * 3 > table.length) {
      long[] old = table;
      boolean full = old.length >= MOST_SLOTS * 2;
      table = new long[full ? old.length : old.length * 2];
      size = 0;
      for (int i = 0; i < old.length && !full; i += 2) {
        if (old[i] != 0) {
          put(old[i], old[i + 1]);
        }
      }
    }
  }

  private int slotFor(long key) {
    int slot = (int) (key >>> 32) & (table.length - 2);
    while (table[slot] != 0 && table[slot] != key) {
      slot = (slot + 2) & (table.length - 1);
    }
    return slot;
  }
}
