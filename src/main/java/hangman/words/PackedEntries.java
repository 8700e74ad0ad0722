package hangman.words;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Entries in about the room that they take in a file, where objects would take five times that.
 * Text is only ever added, so copies share it and cost four bytes an entry. Internal.
 *
 * <p>A character is one byte if it is ASCII, or in the same page of 128 as the last that was not.
 * Any other is a mark and its two bytes. So most scripts take a byte a letter, and any string comes
 * back as it was.
 */
public final class PackedEntries extends AbstractList<Entry> implements RandomAccess {
  private static final int END = 0;
  private static final int WIDE = 1;
  private static final int PAGE = 128;
  private static final int WIDE_BYTES = 3;

  /** Blocks are small, so that no collector needs a long run of free memory for them. */
  private static final int BLOCK_BITS = 16;

  private static final int BLOCK_BYTES = 1 << BLOCK_BITS;

  private final List<byte[]> blocks;
  private final boolean frozen;

  /** For each entry, its block's number and then its offset there. */
  private int[] places;

  private int size;

  /** The block that this list, and no copy of it, may add to. */
  private byte[] open = {};

  private int filled;

  public PackedEntries() {
    this(List.of(), new int[0], false);
  }

  private PackedEntries(List<byte[]> blocks, int[] places, boolean frozen) {
    this.blocks = new ArrayList<>(blocks);
    this.places = places;
    this.frozen = frozen;
    size = places.length;
  }

  /** A copy that can be changed. */
  public static PackedEntries editable(List<Entry> entries) {
    if (entries instanceof PackedEntries packed) {
      return packed.copy(false);
    }
    PackedEntries packed = new PackedEntries();
    packed.addAll(entries);
    return packed;
  }

  /** A copy that cannot be changed, and that any thread may read. */
  public static List<Entry> copyOf(List<Entry> entries) {
    if (entries instanceof PackedEntries packed) {
      return packed.frozen ? packed : packed.copy(true);
    }
    return List.copyOf(entries);
  }

  /** Those of some entries that are wanted, which are asked about in order. */
  public static List<Entry> filtered(List<Entry> entries, Predicate<Entry> wanted) {
    if (!(entries instanceof PackedEntries packed)) {
      return entries.stream().filter(wanted).toList();
    }
    int[] kept = new int[packed.size];
    int count = 0;
    for (int index = 0; index < packed.size; index++) {
      if (wanted.test(packed.get(index))) {
        kept[count++] = packed.places[index];
      }
    }
    return new PackedEntries(packed.blocks, Arrays.copyOf(kept, count), true);
  }

  /** A copy with a change made to each entry. Those that it leaves as they were take no room. */
  public static List<Entry> changed(List<Entry> entries, UnaryOperator<Entry> change) {
    PackedEntries copy = editable(entries);
    copy.replaceAll(change);
    return copy.copy(true);
  }

  private PackedEntries copy(boolean freeze) {
    return new PackedEntries(blocks, Arrays.copyOf(places, size), freeze);
  }

  /** The words alone, each made when it is asked for. */
  public List<String> words() {
    return ListView.of(size, index -> new Cursor(index).text());
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Entry get(int index) {
    Cursor cursor = new Cursor(index);
    return new Entry(cursor.text(), cursor.text());
  }

  @Override
  public Entry set(int index, Entry entry) {
    checkEditable();
    Entry old = get(index);
    if (!old.equals(entry)) {
      places[index] = write(entry);
    }
    return old;
  }

  @Override
  public void add(int index, Entry entry) {
    checkEditable();
    Objects.checkIndex(index, size + 1);
    int place = write(entry);
    if (size == places.length) {
      places = Arrays.copyOf(places, size + size / 2 + 1);
    }
    System.arraycopy(places, index, places, index + 1, size++ - index);
    places[index] = place;
    modCount++;
  }

  @Override
  public Entry remove(int index) {
    checkEditable();
    Entry old = get(index);
    System.arraycopy(places, index + 1, places, index, --size - index);
    modCount++;
    return old;
  }

  private void checkEditable() {
    if (frozen) {
      throw new UnsupportedOperationException();
    }
  }

  private int write(Entry entry) {
    int most = WIDE_BYTES * (entry.word().length() + entry.clue().length()) + 2;
    if (filled >= BLOCK_BYTES || filled + most > open.length) {
      byte[] block = new byte[Math.max(most, Math.min(BLOCK_BYTES, 2 * open.length))];
      blocks.add(block);
      open = block;
      filled = 0;
    }
    int place = Math.multiplyExact(blocks.size() - 1, BLOCK_BYTES) + filled;
    write(entry.word());
    write(entry.clue());
    return place;
  }

  private void write(String text) {
    int page = 1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > WIDE && c < PAGE) {
        open[filled++] = (byte) c;
      } else if (c >= PAGE && c / PAGE == page) {
        open[filled++] = (byte) (c | PAGE);
      } else {
        open[filled++] = WIDE;
        open[filled++] = (byte) (c >> Byte.SIZE);
        open[filled++] = (byte) c;
        page = c / PAGE;
      }
    }
    open[filled++] = END;
  }

  /** Reads an entry's word, and then its clue. */
  private final class Cursor {
    private final byte[] block;
    private int at;

    Cursor(int index) {
      int place = places[Objects.checkIndex(index, size)];
      block = blocks.get(place >>> BLOCK_BITS);
      at = place & (BLOCK_BYTES - 1);
    }

    String text() {
      int length = 0;
      for (int ahead = at; block[ahead] != END; ahead += block[ahead] == WIDE ? WIDE_BYTES : 1) {
        length++;
      }
      char[] text = new char[length];
      int page = 1;
      for (int i = 0; i < length; i++) {
        int c = next();
        if (c == WIDE) {
          c = (next() << Byte.SIZE) | next();
          page = c / PAGE;
        } else if (c >= PAGE) {
          c = page * PAGE + c % PAGE;
        }
        text[i] = (char) c;
      }
      at++;
      return new String(text);
    }

    private int next() {
      return Byte.toUnsignedInt(block[at++]);
    }
  }
}
