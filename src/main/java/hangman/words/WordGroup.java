package hangman.words;

import hangman.game.Alphabet;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Distinct words of one shape, packed for fast matching. A word is a row of letter indexes into the
 * alphabet; the shape, such as {@code ___'_}, holds all that is not a letter.
 */
public final class WordGroup {
  /** A pattern's entry for a letter not yet found. */
  public static final int UNKNOWN = -1;

  private final String shape;
  private final int length;
  private byte[] letters;
  // Room for one, since most phrases have a shape to themselves.
  private long[] masks = new long[1];
  private int[] ids = new int[1];
  private int[] hashTable = new int[2];
  private int size;

  public WordGroup(String shape) {
    this.shape = shape;
    this.length = (int) shape.chars().filter(c -> c == Shapes.BLANK).count();
    this.letters = new byte[masks.length * length];
  }

  /** A letter's bit in a mask. Letters past the 64th have none, so masks only ever rule out. */
  private static long bit(int letter) {
    return letter < Long.SIZE ? 1L << letter : 0;
  }

  public String shape() {
    return shape;
  }

  public int size() {
    return size;
  }

  /** The letters in each word. */
  public int length() {
    return length;
  }

  public int letter(int word, int position) {
    return letters[word * length + position];
  }

  public byte[] row(int word) {
    return Arrays.copyOfRange(letters, word * length, (word + 1) * length);
  }

  /** The number the word was added under. */
  public int id(int word) {
    return ids[word];
  }

  /** Where the word in the first {@link #length} places of {@code row} is, or -1. */
  public int indexOf(byte[] row) {
    return hashTable[slotFor(row, 0)] - 1;
  }

  /** Adds the word in the first {@link #length} places of {@code row}, unless it is there. */
  public boolean add(byte[] row, int id) {
    int slot = slotFor(row, 0);
    if (hashTable[slot] != 0) {
      return false;
    }
    if (size == masks.length) {
      int capacity = size + size / 2 + 1;
      letters = Arrays.copyOf(letters, capacity * length);
      masks = Arrays.copyOf(masks, capacity);
      ids = Arrays.copyOf(ids, capacity);
    }
    System.arraycopy(row, 0, letters, size * length, length);
    for (int i = 0; i < length; i++) {
      masks[size] |= bit(row[i]);
    }
    ids[size] = id;
    hashTable[slot] = ++size;
    if (size * 2 > hashTable.length) {
      hashTable = new int[hashTable.length * 2];
      for (int word = 0; word < size; word++) {
        hashTable[slotFor(letters, word * length)] = word + 1;
      }
    }
    return true;
  }

  private int slotFor(byte[] row, int from) {
    int hash = 0;
    for (int i = 0; i < length; i++) {
      hash = (hash + row[from + i] + 1) * 0x9E3779B1;
    }
    int slot = hash >>> Integer.numberOfLeadingZeros(hashTable.length - 1);
    while (hashTable[slot] != 0) {
      int start = (hashTable[slot] - 1) * length;
      if (Arrays.equals(letters, start, start + length, row, from, from + length)) {
        break;
      }
      slot = (slot + 1) & (hashTable.length - 1);
    }
    return slot;
  }

  /** The words, in order, that have a pattern's letters and no tried letter in any blank. */
  public int[] matching(int[] pattern, boolean[] tried) {
    long triedMask = 0;
    for (int letter = 0; letter < tried.length; letter++) {
      triedMask |= tried[letter] ? bit(letter) : 0;
    }
    long foundMask = 0;
    for (int letter : pattern) {
      foundMask |= letter == UNKNOWN ? 0 : bit(letter);
    }
    int[] found = new int[16];
    int count = 0;
    for (int word = 0; word < size; word++) {
      if ((masks[word] & triedMask) == foundMask && fits(word, pattern, tried)) {
        if (count == found.length) {
          found = Arrays.copyOf(found, count * 4);
        }
        found[count++] = word;
      }
    }
    return Arrays.copyOf(found, count);
  }

  private boolean fits(int word, int[] pattern, boolean[] tried) {
    for (int i = 0; i < length; i++) {
      int letter = letter(word, i);
      if (pattern[i] == UNKNOWN ? tried[letter] : pattern[i] != letter) {
        return false;
      }
    }
    return true;
  }

  /** For each letter of the alphabet, the total weight of those {@code words} that contain it. */
  public double[] tally(int[] words, int alphabetSize, IntToDoubleFunction weightAt) {
    double[] totals = new double[alphabetSize];
    for (int i = 0; i < words.length; i++) {
      double weight = weightAt.applyAsDouble(i);
      if (weight == 0) {
        continue;
      }
      int word = words[i];
      for (long bits = masks[word]; bits != 0; bits &= bits - 1) {
        totals[Long.numberOfTrailingZeros(bits)] += weight;
      }
      if (alphabetSize > Long.SIZE) {
        IntStream.range(0, length)
            .map(position -> letter(word, position))
            .filter(letter -> letter >= Long.SIZE)
            .distinct()
            .forEach(letter -> totals[letter] += weight);
      }
    }
    return totals;
  }

  /** A word in the alphabet's keys, with its shape's spaces and marks. */
  public String text(int word, Alphabet alphabet) {
    StringBuilder text = new StringBuilder();
    int position = 0;
    for (int i = 0; i < shape.length(); i++) {
      char c = shape.charAt(i);
      text.appendCodePoint(
          c == Shapes.BLANK ? alphabet.letters().get(letter(word, position++)) : c);
    }
    return text.toString();
  }
}
