package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Games;
import org.junit.jupiter.api.Test;

class ReviewTest {
  @Test
  void aGuessIsJudgedOnlyByTheBoardItWasMadeOn() {
    Review jazz = Review.of(Games.play(Games.round("jazz"), "e", "a", "q").giveUp().round());
    Review back = Review.of(Games.play(Games.round("back"), "e", "a", "q", "back"));
    assertThat(back.steps().subList(0, 3)).isEqualTo(jazz.steps());
    assertThat(jazz.steps().get(2).chance().orElseThrow()).isLessThan(0.01);
    assertThat(jazz.steps().get(2).isAsGoodAsBest()).isFalse();
    assertThat(jazz.expertsGame().pattern()).isEqualTo("jazz");
  }
}
