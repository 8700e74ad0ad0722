package hangman.players;

import hangman.game.Board;
import hangman.players.evidence.Evidence;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * Draws an untried letter at random, in proportion to its weight: {@code random} and {@code morse}.
 */
public final class ChanceGuesser implements Guesser {
  static final Guesser RANDOM = new ChanceGuesser(Thought.Basis.RANDOM, letter -> 1);
  static final Guesser MORSE = new ChanceGuesser(Thought.Basis.MORSE, ChanceGuesser::morseWeight);

  /** The letters of weight 1, then 2, and so on to 7. */
  private static final List<String> BY_MORSE_WEIGHT =
      List.of("yq", "opjxcz", "wgvlfbk", "hurdm", "san", "it", "e");

  private final Thought.Basis basis;
  private final IntUnaryOperator weight;

  private ChanceGuesser(Thought.Basis basis, IntUnaryOperator weight) {
    this.basis = basis;
    this.weight = weight;
  }

  /** Letters outside the table weigh 1, so that any alphabet can be finished. */
  public static int morseWeight(int letter) {
    for (int i = 0; i < BY_MORSE_WEIGHT.size(); i++) {
      if (BY_MORSE_WEIGHT.get(i).indexOf(letter) >= 0) {
        return i + 1;
      }
    }
    return 1;
  }

  @Override
  public Thought guess(Board board, RandomGenerator random) {
    Evidence evidence = new Evidence(board);
    int[] tickets = new int[evidence.letterCount()];
    Arrays.setAll(
        tickets, index -> evidence.tried()[index] ? 0 : weight.applyAsInt(evidence.letter(index)));
    int total = Arrays.stream(tickets).sum();
    int ticket = random.nextInt(total);
    int drawn = 0;
    while ((ticket -= tickets[drawn]) >= 0) {
      drawn++;
    }
    double[] chances = Arrays.stream(tickets).mapToDouble(held -> (double) held / total).toArray();
    return Thought.likeliest(evidence, chances, basis, List.of(), 0)
        .choosing(evidence.letter(drawn), null);
  }
}
