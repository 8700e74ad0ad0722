package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Board;
import hangman.game.Games;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChanceGuesserTest {
  private static final String WEIGHTS =
      "e7 i6 t6 s5 a5 n5 h4 u4 r4 d4 m4 w3 g3 v3 l3 f3 b3 k3 o2 p2 j2 x2 c2 z2 y1 q1";

  @ParameterizedTest
  @ValueSource(strings = {"", "etaqx"})
  void drawsUntriedLettersInProportionToTheirWeights(String tried) {
    Board board = Games.board("teapot", tried);
    Map<Integer, Integer> weights = new HashMap<>();
    for (String entry : WEIGHTS.split(" ", -1)) {
      if (tried.indexOf(entry.charAt(0)) < 0) {
        weights.put(entry.codePointAt(0), entry.charAt(1) - '0');
      }
    }
    int draws = 40_000;
    SplittableRandom random = new SplittableRandom(1);
    Map<Integer, Integer> counts = new HashMap<>();
    for (int i = 0; i < draws; i++) {
      counts.merge(ChanceGuesser.MORSE.guess(board, random).letter(), 1, Integer::sum);
    }
    assertThat(counts.keySet()).isEqualTo(weights.keySet());
    double total = weights.values().stream().mapToInt(weight -> weight).sum();
    double chiSquared = 0;
    for (int letter : weights.keySet()) {
      double expected = draws * weights.get(letter) / total;
      chiSquared += Math.pow(counts.get(letter) - expected, 2) / expected;
    }
    // The 99.9th percentile for 25 degrees of freedom.
    assertThat(chiSquared).isLessThan(52.6);
  }
}
