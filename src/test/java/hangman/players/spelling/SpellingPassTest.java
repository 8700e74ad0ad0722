package hangman.players.spelling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangman.game.Alphabets;
import hangman.words.Lexicon;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SpellingPassTest {
  private static final List<String> WORDS =
      List.of("abac", "bacab", "cabba", "abba", "dad", "cad", "bad", "dab", "add", "bead", "a'd");

  @Property(seed = "4", tries = 60)
  void forwardBackwardEqualsSummingOverEveryWord(
      @ForAll @Chars({'a', 'b', '_', '_'}) @StringLength(min = 1, max = 5) String pattern,
      @ForAll @IntRange(min = 2, max = 7) int order) {
    SpellingModel model =
        new SpellingModel(Lexicon.of(Alphabets.ENGLISH, WORDS), id -> true, order, false);
    boolean[] banned = new boolean[26];
    Arrays.fill(banned, true);
    "cdez".chars().forEach(letter -> banned[letter - 'a'] = false);
    int[] symbols =
        IntStream.concat(
                pattern.chars().map(c -> c == '_' ? -1 : c - 'a'), IntStream.of(model.wordEnd))
            .toArray();
    double[][] expected = new double[symbols.length][model.wordEnd + 1];
    double total = sum(model, symbols, banned, 0, model.wordStart, 1, expected);

    SpellingPass pass = new SpellingPass(model, Integer.MAX_VALUE);
    for (int reuse = 0; reuse < 2; reuse++) {
      double[][] actual = new double[symbols.length][];
      assertThat(pass.condition(symbols, banned, actual)).isCloseTo(Math.log(total), within(1e-3));
      for (int i = 0; i < pattern.length(); i++) {
        for (int letter = 0; letter < 26; letter++) {
          assertThat(actual[i][letter]).isCloseTo(expected[i][letter] / total, within(1e-3));
        }
      }
    }
  }

  private static double sum(
      SpellingModel model,
      int[] symbols,
      boolean[] banned,
      int at,
      int context,
      double chance,
      double[][] marginals) {
    if (at == symbols.length) {
      return chance;
    }
    double total = 0;
    for (int symbol = 0; symbol <= model.wordEnd; symbol++) {
      if (symbols[at] < 0 ? symbol < 26 && !banned[symbol] : symbol == symbols[at]) {
        int from = context;
        double step = 1;
        while (child(model, from, symbol) < 0) {
          step *= model.backoff[from];
          from = model.suffix[from];
        }
        int node = child(model, from, symbol);
        double rest =
            sum(
                model,
                symbols,
                banned,
                at + 1,
                model.contextAfter(node),
                chance * step * model.chance[node],
                marginals);
        marginals[at][symbol] += rest;
        total += rest;
      }
    }
    return total;
  }

  private static int child(SpellingModel model, int context, int symbol) {
    return IntStream.range(model.firstChild[context], model.firstChild[context + 1])
        .filter(node -> model.symbol[node] == symbol)
        .findFirst()
        .orElse(-1);
  }

  @Test
  void theChancesOfTheNextSymbolSumToOne() {
    SpellingModel model =
        new SpellingModel(Lexicon.of(Alphabets.ENGLISH, WORDS), id -> true, 4, false);
    SpellingPass pass = new SpellingPass(model, Integer.MAX_VALUE);
    boolean[] none = new boolean[26];
    double total =
        IntStream.rangeClosed(0, model.wordEnd)
            .mapToDouble(next -> Math.exp(pass.logLikelihood(new int[] {0, 1, next}, none)))
            .sum();
    assertThat(total / Math.exp(pass.logLikelihood(new int[] {0, 1}, none)))
        .isCloseTo(1, within(1e-4));
  }
}
