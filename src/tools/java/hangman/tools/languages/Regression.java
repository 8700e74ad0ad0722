package hangman.tools.languages;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Logistic regression on named signs, by AdaGrad. The same examples give the same chances. Its
 * constants are judgements.
 */
final class Regression {
  private static final int PASSES = 6;
  private static final double STEP = 0.1;

  /** Added to each sign's sum of squared slopes, so that a rare sign moves little. */
  private static final double CAUTION = 2;

  /** Each example is judged by weights fitted to the other folds, so none vouches for itself. */
  private static final int FOLDS = 5;

  private static final class Example {
    final int number;
    final int[] signs;
    final boolean chosen;

    Example(int number, int[] signs, boolean chosen) {
      this.number = number;
      this.signs = signs;
      this.chosen = chosen;
    }
  }

  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<Example> examples = new ArrayList<>();

  void add(List<String> signs, boolean chosen) {
    int[] numbered =
        signs.stream()
            .mapToInt(sign -> numbers.computeIfAbsent(sign, unseen -> numbers.size()))
            .toArray();
    examples.add(new Example(examples.size(), numbered, chosen));
  }

  /** Each example's chance of being chosen, in the order they were added. */
  double[] chances() {
    List<Example> shuffled = new ArrayList<>(examples);
    Collections.shuffle(shuffled, new Random(1));
    double[] chances = new double[examples.size()];
    for (int fold = 0; fold < FOLDS; fold++) {
      double[] weights = fitWithout(fold, shuffled);
      for (int number = fold; number < chances.length; number += FOLDS) {
        chances[number] = chance(examples.get(number), weights);
      }
    }
    return chances;
  }

  private double[] fitWithout(int fold, List<Example> shuffled) {
    double[] weights = new double[numbers.size()];
    double[] squares = new double[numbers.size()];
    Arrays.fill(squares, CAUTION);
    for (int pass = 0; pass < PASSES; pass++) {
      for (Example example : shuffled) {
        if (example.number % FOLDS != fold) {
          double slope = (example.chosen ? 1 : 0) - chance(example, weights);
          for (int sign : example.signs) {
            squares[sign] += slope * slope;
            weights[sign] += STEP * slope / Math.sqrt(squares[sign]);
          }
        }
      }
    }
    return weights;
  }

  private static double chance(Example example, double[] weights) {
    double logOdds = 0;
    for (int sign : example.signs) {
      logOdds += weights[sign];
    }
    return 1 / (1 + StrictMath.exp(-logOdds));
  }
}
