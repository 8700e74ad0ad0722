package hangman.words;

import hangman.game.Alphabet;
import hangman.game.Notes;
import hangman.game.Rules;
import hangman.game.Secret;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
    List<Entry> playable = new ArrayList<>();
    for (Entry entry : entries) {
      if (Secret.check(entry.word(), alphabet, rules).isEmpty()) {
        playable.add(entry);
      }
    }
    return playable;
  }

  /**
   * Up to {@code count} entries that can be dealt, or all for 0, drawn at random and kept in order.
   */
  public List<Entry> sample(int count, Rules rules, SplittableRandom random) {
    List<Entry> usable =
        entries.stream()
            .filter(entry -> Secret.checkListed(entry.word(), alphabet, rules).isEmpty())
            .toList();
    List<Entry> drawn = new ArrayList<>();
    for (int i = 0; i < usable.size(); i++) {
      if (count == 0 || random.nextInt(usable.size() - i) < count - drawn.size()) {
        drawn.add(usable.get(i));
      }
    }
    return List.copyOf(drawn);
  }

  /** The other direction of a vocabulary list: its clues as words, in their own language. */
  public WordList swapped(boolean exactAccents) {
    Set<String> seen = new HashSet<>();
    List<Entry> swapped =
        entries.stream()
            .map(Entry::swapped)
            .filter(entry -> !entry.word().isEmpty() && seen.add(entry.word()))
            .toList();
    return detected(id, swapped, "", exactAccents);
  }

  public List<String> words() {
    return entries.stream().map(Entry::word).toList();
  }
}
