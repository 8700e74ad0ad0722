package hangman.players;

import hangman.game.Alphabet;
import hangman.game.Notes;
import hangman.words.WordList;
import java.util.HashMap;
import java.util.Map;

/** Rates how hard a secret is for a person, who must know a word and hold it in mind to find it. */
public final class HumanDifficulty {
  /**
   * All three weights are judgements. A long word costs a guesser few misses, so misses count for
   * little beside how rare and how long the word is.
   */
  private static final double A_MISS = 0.4;

  private static final double A_DECADE_OF_RARITY = 2;
  private static final double A_LETTER = 0.7;

  private final Hardness hardness;
  private final Rarity rarity;
  private final Alphabet alphabet;
  private final Map<String, Double> rated = new HashMap<>();

  public HumanDifficulty(WordList list) {
    hardness = new Hardness(list);
    alphabet = list.alphabet();
    rarity = new Rarity(alphabet);
  }

  /** The higher, the harder. */
  public double resultOf(String word) {
    return rated.computeIfAbsent(
        word,
        unrated ->
            A_MISS * hardness.misses(word)
                + A_DECADE_OF_RARITY * rarity.of(word)
                + A_LETTER * alphabet.spell(Notes.without(word)).length());
  }
}
