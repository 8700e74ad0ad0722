package hangman.players;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.players.evidence.Evidence;
import hangman.words.Lexicon;
import hangman.words.WordList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * Rates how hard a secret plays: the misses of a plain guesser, plus more if its words are rare.
 */
public final class Hardness {

  /**
   * A word ten times as rare counts as this many more misses. A judgement, not fitted to people's
   * games: they do not think of rare words.
   */
  private static final double MISSES_A_DECADE = 1.2;

  private static final Rules UNHURRIED = Rules.STANDARD.withLives(Rules.MAX_LIVES);

  private final Alphabet alphabet;
  private final Guesser plain;
  private final ToDoubleFunction<String> rarity;
  private final Map<String, Double> rated = new HashMap<>();

  /**
   * A seed must deal what it did in 1.0.0, so this ranking uses only what that release knew.
   * English is played by {@code greedy}. Elsewhere the letters are tried from the language's
   * commonest down, and no word is rare.
   */
  public Hardness(WordList list) {
    alphabet = list.alphabet();
    if (alphabet.equals(Alphabets.ENGLISH)) {
      plain = Knowledge.bundled(alphabet).guesser(Strategy.GREEDY);
      rarity = new Rarity(alphabet)::of;
    } else {
      Lexicon words =
          Lexicon.of(alphabet, alphabet.commonestFirst().isEmpty() ? list.words() : List.of());
      GreedyGuesser greedy = new GreedyGuesser(words, word -> true);
      plain = (board, random) -> greedy.byFrequency(new Evidence(board));
      rarity = word -> 0;
    }
  }

  public double of(String word) {
    return rated.computeIfAbsent(
        word, unrated -> misses(word) + MISSES_A_DECADE * rarity.applyAsDouble(word));
  }

  int misses(String word) {
    Secret secret = Secret.listed(word, alphabet, UNHURRIED);
    SplittableRandom unused = new SplittableRandom(0);
    return secret
        .playOut(alphabet, UNHURRIED, board -> plain.guess(board, unused).letter())
        .livesLost();
  }
}
