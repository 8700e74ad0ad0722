package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.arena.Arena;
import hangman.game.Alphabets;
import hangman.game.Games;
import hangman.words.Pack;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpertTest {
  private static final Guesser EXPERT =
      Knowledge.bundled(Alphabets.ENGLISH).guesser(Strategy.EXPERT);

  private static Thought think(String secret, String letters) {
    return Play.think(EXPERT, Games.board(secret, letters));
  }

  @Test
  void itKnowsATitleWhateverItsPunctuation() {
    for (String secret : List.of("jurassic park", "Jurassic-Park 2!")) {
      Thought thought = think(secret, "jurasiceo");
      assertThat(Character.toString(thought.letter())).isIn("p", "k");
      assertThat(thought.basis()).isEqualTo(Thought.Basis.TITLES);
      assertThat(thought.likely().get(0).word()).isEqualTo("jurassic park");
    }
  }

  @Test
  void aTitleThatTheBlockListMissesIsHeldBackToo() {
    Thought thought = think("kama sutra", "kamsut");
    assertThat(thought.basis()).isEqualTo(Thought.Basis.HELD_BACK);
    assertThat(thought.likely()).isEmpty();
  }

  @Test
  void itTakesNoDetourForAGainWithinItsOwnError() {
    assertThat(think("tom hanks", "tomansey").letter()).isIn((int) 'h', (int) 'k');
  }

  @ParameterizedTest
  @ValueSource(strings = {"covid", "chatgpt"})
  void itWinsOnRecentWords(String secret) {
    assertThat(Play.out(EXPERT, Games.round(secret)).isWon()).isTrue();
  }

  /** Each board also fits a commoner word, which names no thing. */
  @ParameterizedTest
  @CsvSource({"whale,whle,while", "horse,orse,worse"})
  void aloneAThingIsLikelierThanACommonerWord(String thing, String letters, String commoner) {
    List<String> likely =
        think(thing, letters).likely().stream().map(Thought.Likely::word).toList();
    assertThat(likely.stream().filter(List.of(thing, commoner)::contains)).startsWith(thing);
  }

  /** It is deterministic, so each floor stands just under what it wins. */
  @ParameterizedTest
  @CsvSource({"ANY,60,56", "FILMS,25,22", "ACTORS,25,24"})
  void itKeepsItsStrengthOnASampleOfThePacks(Pack pack, int games, int floor) {
    List<String> secrets = Arena.sample(pack.load(false).words(), games, 1);
    assertThat(
            secrets.stream()
                .filter(secret -> Play.out(EXPERT, Games.round(secret)).isWon())
                .count())
        .isGreaterThanOrEqualTo(floor);
  }
}
