package hangman.players;

import hangman.game.Board;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws an untried letter at random, favouring those with short Morse codes. */
final class MorseGuesser implements Guesser {
  /** The letters of weight 1, then 2, and so on to 7. */
  private static final List<String> BY_WEIGHT =
      List.of("yq", "opjxcz", "wgvlfbk", "hurdm", "san", "it", "e");

  /** Letters outside the table weigh 1, so that any alphabet can be finished. */
  static int weight(int letter) {
    for (int i = 0; i < BY_WEIGHT.size(); i++) {
      if (BY_WEIGHT.get(i).indexOf(letter) >= 0) {
        return i + 1;
      }
    }
    return 1;
  }

  @Override
  public Thought guess(Board board, RandomGenerator random) {
    List<Integer> untried = board.untried();
    int total = untried.stream().mapToInt(MorseGuesser::weight).sum();
    int ticket = random.nextInt(total);
    int drawn = 0;
    while ((ticket -= weight(untried.get(drawn))) >= 0) {
      drawn++;
    }
    List<Thought.Chance> chances =
        untried.stream()
            .map(letter -> new Thought.Chance(letter, (double) weight(letter) / total))
            .sorted(Comparator.comparingDouble(Thought.Chance::chance).reversed())
            .toList();
    return new Thought(untried.get(drawn), Thought.Basis.MORSE, chances);
  }
}
