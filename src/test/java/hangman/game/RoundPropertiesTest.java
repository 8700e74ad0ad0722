package hangman.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class RoundPropertiesTest {
  @Provide
  Arbitrary<String> secrets() {
    return Arbitraries.strings()
        .withChars("abcdeXYZéÑ '-1")
        .ofMaxLength(20)
        .map(text -> text + "a");
  }

  @Provide
  Arbitrary<List<String>> guesses() {
    return Arbitraries.strings().withChars("abcdefghnxyZÉ1 ж").ofMaxLength(2).list().ofMaxSize(40);
  }

  @Property(seed = "1")
  void livesFallOnlyOnMissesAndTheBoardShowsOnlyWhatWasGuessed(
      @ForAll("secrets") String text,
      @ForAll("guesses") List<String> guesses,
      @ForAll @IntRange(min = 1, max = 26) int lives) {
    Round round = Games.round(text, Alphabets.ENGLISH, Rules.STANDARD.withLives(lives));
    List<Slot> truth = ((Secret) round.setter()).slots();
    for (String guess : guesses) {
      Turn turn = round.guess(guess);
      boolean costly =
          turn.outcome() instanceof Outcome.Miss
              || turn.outcome().equals(new Outcome.WrongAnswer(false));
      Board board = turn.round().board();
      assertThat(board.livesLeft())
          .isEqualTo(round.board().livesLeft() - (costly ? 1 : 0))
          .isNotNegative();
      for (int i = 0; i < truth.size(); i++) {
        Slot slot = truth.get(i);
        boolean shown = !slot.takesLetter() || board.hasTried(slot.letter()) || board.isSolved();
        assertThat(board.slots().get(i)).isEqualTo(shown ? slot : Slot.BLANK);
      }
      round = turn.round();
    }
  }

  @Property(seed = "2", tries = 1000)
  void anyAcceptedSecretCanBeWonFromTheKeys(
      @ForAll @CharRange(from = 0, to = 0x36F) @StringLength(max = 3) String text) {
    Rules rules = Rules.STANDARD.withLives(26);
    Assume.that(Secret.check(text + "e", Alphabets.ENGLISH, rules).isEmpty());
    Round round = Games.round(text + "e", Alphabets.ENGLISH, rules);
    assertThat(Games.play(round, "abcdefghijklmnopqrstuvwxyz".split("")).isWon()).isTrue();
  }
}
