package hangman.game;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a list's entry puts on the board.
 *
 * @param text the entry, without what is held back until the round ends
 * @param given the chars of the text that show from the start
 * @param words each form alone, with no note or article
 * @param answers the other ways to give the whole answer
 */
record EntryPuzzle(String text, BitSet given, List<String> words, List<String> answers) {
  static EntryPuzzle asWritten(String entry) {
    BitSet notes = Notes.in(entry);
    List<String> words = List.of(Notes.without(entry));
    return new EntryPuzzle(entry, notes, words, List.of())
        .holdingBack(notes, note -> Notes.givesAway(note, words));
  }

  /** Without those of some notes that would tell too much. */
  EntryPuzzle holdingBack(BitSet notes, Predicate<String> tells) {
    BitSet held = new BitSet();
    for (int from = notes.nextSetBit(0); from >= 0; ) {
      int to = notes.nextClearBit(from);
      if (tells.test(text.substring(from, to))) {
        // One space goes with the note.
        boolean spaceBefore = from > 0 && text.charAt(from - 1) == ' ';
        boolean opens = from == 0 && text.startsWith(" ", to);
        held.set(spaceBefore ? from - 1 : from, opens ? to + 1 : to);
      }
      from = notes.nextSetBit(to);
    }
    if (held.isEmpty()) {
      return this;
    }
    BitSet kept = new BitSet();
    int place = 0;
    for (int at = held.nextClearBit(0); at < text.length(); at = held.nextClearBit(at + 1)) {
      kept.set(place++, given.get(at));
    }
    return new EntryPuzzle(Notes.outside(text, held), kept, words, answers);
  }
}
