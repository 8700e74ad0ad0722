package hangman.players;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Notes;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.players.evidence.Evidence;
import hangman.words.Lexicon;
import hangman.words.WordList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Rates how hard a secret plays: the misses of a plain guesser, plus more if its words are rare.
 */
public final class Hardness {

  /**
   * A word ten times as rare counts as this many more misses. A judgement, not fitted to people's
   * games: they do not think of rare words.
   */
  private static final double MISSES_A_DECADE = 1.2;

  /**
   * The commonness of an unlisted word. A judgement: beyond this, all words are equally unknown.
   */
  private static final double RAREST = 1e-8;

  private static final Rules UNHURRIED = Rules.STANDARD.withLives(Rules.MAX_LIVES);

  private final Alphabet alphabet;
  private final Guesser plain;
  private final Map<String, Double> rated = new HashMap<>();

  /**
   * English is played by {@code greedy}. Elsewhere a guesser that knew the list would never miss,
   * so the letters are tried from the language's commonest down.
   */
  public Hardness(WordList list) {
    alphabet = list.alphabet();
    if (alphabet.equals(Alphabets.ENGLISH)) {
      plain = Knowledge.bundled(alphabet).guesser(Strategy.GREEDY);
    } else {
      Lexicon words =
          Lexicon.of(alphabet, alphabet.commonestFirst().isEmpty() ? list.words() : List.of());
      GreedyGuesser greedy = new GreedyGuesser(words, word -> true);
      plain = (board, random) -> greedy.byFrequency(new Evidence(board));
    }
  }

  public double of(String word) {
    return rated.computeIfAbsent(word, unrated -> misses(word) + MISSES_A_DECADE * rarity(word));
  }

  int misses(String word) {
    Secret secret = Secret.listed(word, alphabet, UNHURRIED);
    SplittableRandom unused = new SplittableRandom(0);
    return secret
        .playOut(alphabet, UNHURRIED, board -> plain.guess(board, unused).letter())
        .livesLost();
  }

  /** The decades by which the secret's rarest word is rare; word counts exist for English only. */
  double rarity(String secret) {
    if (!alphabet.equals(Alphabets.ENGLISH)) {
      return 0;
    }
    return Arrays.stream(Notes.without(secret).split("[ -]"))
        .map(alphabet::spell)
        .filter(word -> !word.isEmpty())
        .mapToDouble(
            word -> -Math.log10(Math.max(RAREST, Knowledge.ENGLISH_WORDS.get().commonness(word))))
        .max()
        .orElse(0);
  }
}
