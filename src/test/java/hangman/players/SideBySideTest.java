package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.game.Secret;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SideBySideTest {
  private static SideBySide play(String secret, int lives, Strategy... strategies) {
    return SideBySide.play(
        Secret.of(secret, Alphabets.ENGLISH, Rules.STANDARD),
        Alphabets.ENGLISH,
        Rules.STANDARD.withLives(lives),
        Play.knowing(List.of("ac", "ad", "ae", "af", "bb", "bg", "hb")),
        List.of(strategies),
        new SplittableRandom(1));
  }

  @Test
  void thePlannerPartsFromGreedyAtOnceAndWins() {
    SideBySide games = play("bg", 1, Strategy.GREEDY, Strategy.PLANNER);
    assertThat(games.parting()).hasValue(0);
    assertThat(games.winners())
        .extracting(SideBySide.Lane::strategy)
        .containsExactly(Strategy.PLANNER);
    assertThat(games.length()).isEqualTo(2);
    assertThat(games.lanes().get(1).after(1).pattern()).isEqualTo("b_");
    assertThat(games.lanes().get(0).after(2).misses()).containsExactly((int) 'a');
  }

  @Test
  void guessersThatAgreeNeverPartAndShareTheWin() {
    SideBySide games = play("af", 6, Strategy.GREEDY, Strategy.GREEDY);
    assertThat(games.parting()).isEmpty();
    assertThat(games.winners()).hasSize(2);
  }

  @Test
  void noOneWinsASecretThatAllLose() {
    assertThat(play("zz", 1, Strategy.GREEDY, Strategy.PLANNER).winners()).isEmpty();
  }
}
