package hangman.game;

import static hangman.game.Games.play;
import static hangman.game.Games.round;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Capricorn    | c | C____c___
          wi-fi        | z | __-__
          Apollo 13    | z | ______ 13
          l’eau        | z | _’___
          ¿Dónde está? | o | ¿_ó___ ____?
          café         | E | ___é
          cafe\u0301   | é | ___é
          Łódź         | l | Ł___
          ﬁn           | i | _i_
          I ❤️ you     | z | _ ❤️ ___
          """)
  void aLetterRevealsEveryPlaceAndTheRestShowsFromTheStart(
      String secret, String guess, String shown) {
    assertThat(play(round(secret), guess).board().pattern()).isEqualTo(shown);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "?", " ", "", "\033", "\033[A", "\003", "ж", "´"})
  void whatIsNoLetterCostsNothing(String guess) {
    Round start = round("a");
    assertThat(start.guess(guess).outcome()).isInstanceOf(Outcome.Rejected.class);
    assertThat(start.guess(guess).round()).isSameAs(start);
  }

  @Test
  void aRepeatedMissIsFree() {
    Round round = play(round("banana"), "z", "z");
    assertThat(round.guess("Z").outcome()).isEqualTo(new Outcome.Repeat('z'));
    assertThat(round.board().livesLeft()).isEqualTo(5);
  }

  @Test
  void theWholeAnswerWinsCostsALifeOrIsRefused() {
    assertThat(play(round("banana"), "BANANA").isWon()).isTrue();
    assertThat(play(round("Don't stop"), "dont  STOP!").board().pattern()).isEqualTo("Don't stop");
    assertThat(play(round("banana"), "bandit", "BANDIT").board().livesLeft()).isEqualTo(5);
    assertThat(play(round("banana"), "ban").board().moves()).isEmpty();
  }

  @Test
  void theAnswerIsKeptBackUntilTheEnd() {
    Round round = play(round("banana"), "c", "d", "e", "f", "g");
    assertThat(round.answer()).isEmpty();
    assertThat(play(round, "h").answer().map(Secret::text)).contains("banana");
    assertThat(play(round, "h", "a").board().pattern()).isEqualTo("______");
  }

  @Test
  void strictRulesChargeForARepeatedMissAndTakeOnlyLetters() {
    Round round =
        play(round("TiGer", Alphabets.ENGLISH, Rules.STRICT), "x", "x", "g", "g", "tiger");
    assertThat(round.board().pattern()).isEqualTo("__g__");
    assertThat(round.board().livesLeft()).isEqualTo(4);
    assertThat(Secret.check("two words", Alphabets.ENGLISH, Rules.STRICT))
        .contains(Refusal.of(Refusal.Reason.ONE_WORD_ONLY));
  }

  @ParameterizedTest
  @CsvSource({
    "1984,NO_LETTER",
    "'   ',NO_LETTER",
    "🎉🎉,NO_LETTER",
    "Größe,FOREIGN_LETTER",
    "кот,FOREIGN_LETTER",
    "a\033b,GARBLED"
  })
  void aBadSecretIsRefusedWithItsReason(String secret, Refusal.Reason reason) {
    assertThat(Secret.check(secret, Alphabets.ENGLISH, Rules.STANDARD).map(Refusal::reason))
        .contains(reason);
  }

  @Test
  void twoHundredCharactersIsTheLimit() {
    assertThat(Secret.check("e\u0301".repeat(200), Alphabets.ENGLISH, Rules.STANDARD)).isEmpty();
    assertThat(Secret.check("e".repeat(201), Alphabets.ENGLISH, Rules.STANDARD))
        .contains(Refusal.tooLong());
  }

  @Test
  void hintsGiveTheClueThenLettersButNeverTheLast() {
    Secret secret = Secret.of("toot", Alphabets.ENGLISH, Rules.STANDARD);
    Round round =
        Round.start(secret, Alphabets.ENGLISH, Rules.STANDARD, "A horn").withClueCovered();
    assertThat(round.clue().shown()).isEmpty();
    assertThat(round.hint().round().clue().shown()).isEqualTo("A horn");
    Round hinted = round.hint().round().hint().round().hint().round();
    assertThat(hinted.board().pattern()).isEqualTo("t__t");
    assertThat(hinted.clue().hints()).isEqualTo(2);
    assertThat(hinted.board().livesLeft()).isEqualTo(6);
  }

  @Test
  void aWordInTheHeadEndsWhenTheLettersRunOutBeforeTheLives() {
    InHead head = InHead.ofLengths(List.of(2)).toggling(0);
    Round start = Round.start(head, Alphabets.ENGLISH, Rules.STANDARD.withLives(26), "");
    Round end = play(start, "abcdefghijklmnopqrstuvwxyz".split(""));
    assertThat(end.board().livesLeft()).isOne();
    assertThat(end.isOver()).isTrue();
  }
}
