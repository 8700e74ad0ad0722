package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.Games;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.words.Pack;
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
    Alphabet spanish = Pack.SPANISH.load(false).alphabet();
    Board board =
        Round.start(Secret.of("gato", spanish, Rules.STANDARD), spanish, Rules.STANDARD, "")
            .guess("a")
            .round()
            .guess("o")
            .round()
            .board();
    Knowledge knowledge = Knowledge.bundled(spanish);
    assertThat(chanceOf("gato", knowledge.judge(), board))
        .isLessThan(chanceOf("gato", knowledge.loaded(Strategy.EXPERT), board));
  }

  private static double chanceOf(String word, Guesser guesser, Board board) {
    return Play.think(guesser, board).likely().stream()
        .filter(likely -> likely.word().equals(word))
        .mapToDouble(Thought.Likely::chance)
        .sum();
  }
}
