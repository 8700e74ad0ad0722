package hangman.match;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Move;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.play.ways.SoloRace;
import hangman.players.Review;
import org.junit.jupiter.api.Test;

class RaceTest {
  /** A race on "cat", in which the computer has played these letters. */
  private static TestMatch against(String letters) {
    MatchLog log = new MatchLog(TestMatch.plan(new SoloRace(), Goal.ENDLESS, "You", "Computer"));
    log.add(new Event.Dealt(Alphabets.ENGLISH, "cat", "", false, 9));
    log.add(new Event.Rivalled(letters));
    return new TestMatch(log, "cat", "dog");
  }

  private static Race race(TestMatch game) {
    return game.engine.state().current().race().orElseThrow();
  }

  @Test
  void fewerMissesWins() {
    assertThat(against("eactx").play("cat").seen()).isEqualTo("cat 6 | *You 1 | Computer 0");
    assertThat(against("eact").play("z cat").seen()).isEqualTo("cat 5 | *You 0 | Computer 0");
    assertThat(against("eact").play("z q cat").seen()).isEqualTo("cat 4 | *You 0 | Computer 1");
    assertThat(race(against("bdefgh").lose()).verdict()).hasValue(Race.Verdict.DRAWN);
  }

  @Test
  void givingUpCostsEveryLife() {
    TestMatch game = against("eioact");
    game.engine.giveUp();
    assertThat(race(game).verdict()).hasValue(Race.Verdict.LOST);
  }

  @Test
  void onlyTheComputersMissesShowUntilThePersonHasFinished() {
    TestMatch game = against("eioact").play("c");
    assertThat(race(game).computersMovesOnShow()).hasSize(3).allMatch(Move::costsLife);
    assertThat(race(game).verdict()).isEmpty();
    assertThat(race(game.play("cat")).computersMovesOnShow()).hasSize(6);
  }

  @Test
  void theExpertPlaysEachNewWord() {
    TestMatch game = against("eact").play("cat >");
    assertThat(race(game).computer())
        .isEqualTo(
            Review.playedByExpert(
                Secret.of("dog", Alphabets.ENGLISH, Rules.STANDARD),
                Alphabets.ENGLISH,
                Rules.STANDARD));
  }

  @Test
  void aRoundIsNotLeftBeforeTheComputerHasPlayedIt() {
    MatchLog log = new MatchLog(TestMatch.plan(new SoloRace(), Goal.ENDLESS, "You", "Computer"));
    log.add(new Event.Dealt(Alphabets.ENGLISH, "cat", "", false, 9));
    log.add(new Event.GaveUp());
    assertThat(log.state().allows(new Event.Next())).isFalse();
    log.add(new Event.Rivalled("cat"));
    assertThat(log.state().allows(new Event.Next())).isTrue();
  }
}
