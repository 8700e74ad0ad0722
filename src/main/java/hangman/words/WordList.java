package hangman.words;

import hangman.game.Alphabet;
import hangman.game.LetterCensus;
import hangman.game.Rules;
import hangman.game.Secret;
import java.util.ArrayList;
import java.util.List;

/**
 * Words to play, in one alphabet.
 *
 * @param id what history and decks know it by
 */
public record WordList(String id, Alphabet alphabet, List<Entry> entries) {
  /** A list in the alphabet that its letters call for; {@code hint} is a language tag, or empty. */
  public static WordList detected(
      String id, List<Entry> entries, String hint, boolean exactAccents) {
    LetterCensus census = new LetterCensus();
    for (Entry entry : entries) {
      census.add(entry.word());
    }
    return new WordList(id, census.alphabet(hint, exactAccents), entries);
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

  public List<String> words() {
    return entries.stream().map(Entry::word).toList();
  }
}
