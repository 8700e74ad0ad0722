package hangman.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.players.Play;
import hangman.players.Strategy;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArenaTest {
  private static final List<String> WORDS =
      IntStream.range(400, 700)
          .mapToObj(n -> Integer.toString(n * 37, 36).replaceAll("\\d", "e"))
          .toList();

  private static List<Integer> misses(Strategy strategy, long seed, int threads) {
    Results results = new Results("", WORDS.size());
    new Arena(WORDS, Alphabets.ENGLISH, Rules.STANDARD.withLives(20), seed)
        .play(Entrant.of(strategy, Play.knowing(WORDS)), results, threads);
    return IntStream.range(0, WORDS.size()).mapToObj(results::misses).toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"MORSE", "PLANNER", "EXPERT"})
  void oneSeedGivesOneResultWhateverTheThreadCount(Strategy strategy) {
    assertThat(misses(strategy, 5, 4)).isEqualTo(misses(strategy, 5, 1));
  }

  @Test
  void anotherSeedGivesAnotherResultAndSample() {
    assertThat(misses(Strategy.MORSE, 5, 1)).isNotEqualTo(misses(Strategy.MORSE, 6, 1));
    assertThat(Arena.sample(WORDS, 10, 1)).hasSize(10).isNotEqualTo(Arena.sample(WORDS, 10, 2));
    assertThat(Arena.sample(WORDS, 999, 1)).isEqualTo(WORDS);
  }

  @Test
  void theIntervalIsWilsons() {
    assertThat(new Rate(8, 10).low()).isCloseTo(0.4902, within(1e-4));
    assertThat(new Rate(8, 10).high()).isCloseTo(0.9433, within(1e-4));
  }
}
