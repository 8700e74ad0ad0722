package hangman.words;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Finds words that come twice in a list, keeping their places and not their text. Internal. */
public final class Repeats {
  /** Short words have neighbouring hash codes, which this spreads out. */
  private static final int SPREAD = 0x9E3779B1;

  private final List<Entry> entries;
  private final Map<Integer, Integer> placeByHash = new HashMap<>();

  public Repeats(List<Entry> entries) {
    this.entries = entries;
  }

  /** Where a word was first met. If it is new, it is noted as being at {@code place}. */
  public OptionalInt meet(String word, int place) {
    for (int hash = word.hashCode() * SPREAD; ; hash++) {
      Integer earlier = placeByHash.putIfAbsent(hash, place);
      if (earlier == null) {
        return OptionalInt.empty();
      }
      if (entries.get(earlier).word().equals(word)) {
        return OptionalInt.of(earlier);
      }
    }
  }
}
