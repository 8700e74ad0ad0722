package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Games;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.words.Pack;
import hangman.words.WordList;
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

  @Test
  void aSmallPackDoesNotGiveItsWordAwayToTheJudge() {
    WordList pack = Pack.SPANISH.load(false);
    Secret secret = Secret.of(pack.words().get(0), pack.alphabet(), Rules.STANDARD);
    assertThat(Knowledge.bundled(pack.alphabet()).dictionary().idOf(secret)).isNotNegative();
    assertThat(Knowledge.withoutPackWord(pack.alphabet(), secret).dictionary().idOf(secret))
        .isNegative();
  }
}
