package hangman.words;

import hangman.game.Alphabet;
import hangman.game.Notes;
import hangman.game.Rules;
import hangman.game.Secret;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Words to play, in one alphabet.
 *
 * @param id what history and decks know it by
 */
public record WordList(String id, Alphabet alphabet, List<Entry> entries) {
  /** A list in the alphabet that its words call for; {@code hint} is a language tag, or empty. */
  public static WordList detected(
      String id, List<Entry> entries, String hint, boolean exactAccents) {
    ListLanguage language = new ListLanguage();
    for (Entry entry : entries) {
      language.add(Notes.without(entry.word()));
    }
    return new WordList(id, language.alphabet(hint, exactAccents), entries);
  }

  /** Whether some entries cannot be played because their letters are past the limit on keys. */
  public boolean hasTooManyLetters() {
    return alphabet.isFull()
        && entries.stream()
            .anyMatch(entry -> alphabet.foreignLetterIn(Notes.without(entry.word())).isPresent());
  }

  /** The entries that can be secrets under some rules. */
  public List<Entry> playable(Rules rules) {
    return PackedEntries.filtered(
        entries, entry -> Secret.check(entry.word(), alphabet, rules).isEmpty());
  }

  /**
   * Up to {@code count} entries that can be dealt, or all for 0, drawn at random and kept in order.
   */
  public List<Entry> sample(int count, Rules rules, SplittableRandom random) {
    List<Entry> usable =
        PackedEntries.filtered(
            entries, entry -> Secret.checkListed(entry.word(), alphabet, rules).isEmpty());
    return count == 0
        ? usable
        : PackedEntries.filtered(usable, new RandomSample<>(count, usable.size(), random));
  }

  /** The other direction of a vocabulary list: its clues as words, in their own language. */
  public WordList swapped(boolean exactAccents) {
    PackedEntries swapped = new PackedEntries();
    Repeats repeats = new Repeats(swapped);
    for (Entry entry : entries) {
      Entry turned = entry.swapped();
      if (!turned.word().isEmpty() && repeats.meet(turned.word(), swapped.size()).isEmpty()) {
        swapped.add(turned);
      }
    }
    return detected(id, PackedEntries.copyOf(swapped), "", exactAccents);
  }

  public List<String> words() {
    return entries instanceof PackedEntries packed
        ? packed.words()
        : entries.stream().map(Entry::word).toList();
  }
}
