package hangman.match;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Games;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.play.ways.Solo;
import hangman.solo.Level;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {
  private static Alphabet alphabet(String tag) {
    return Alphabets.named(tag, false).orElseThrow();
  }

  /** Each character is typed on its own, as a keyboard or an input method sends it. */
  @ParameterizedTest
  @CsvSource({"ko, 닭고기", "hi, विद्यालय", "ja, ケーキ", "nl, ĳs"})
  void anAnswerIsSpeltByTypingIt(String tag, String secret) {
    Round round = Games.round(secret, alphabet(tag), Rules.STANDARD);
    AnswerDraft draft = AnswerDraft.on(round.board());
    for (int i = 0; i < secret.length(); i++) {
      draft = draft.plus(secret.substring(0, i), secret.substring(i, i + 1));
    }

    assertThat(Games.play(round, draft.text()).isWon()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"ko, 나무 (명사), ㄴ ㅏ ㅁ ㅜ", "hi, विद्यालय, व द ल य", "de, Straße, s STRASSE", "ko, 닭, 닭"})
  void anEvilRoundIsReplayedFromItsRows(String tag, String word, String guesses) {
    Plan plan = TestMatch.plan(new Solo(), Goal.ENDLESS, Level.EVIL, Clues.ON_REQUEST, 0, "You");
    MatchLog log = new MatchLog(plan);
    log.add(new Event.Dodging(alphabet(tag), List.of(word), 0));
    TestMatch game = new TestMatch(log).play(guesses);
    MatchLog replayed = new MatchLog(plan);
    for (Event event : game.engine.events()) {
      assertThat(new EventRows().replay(EventRows.of(event), replayed)).isTrue();
    }

    assertThat(replayed.state().current().round().isWon()).isTrue();
    assertThat(replayed.state().current().word()).isEqualTo(word);
  }
}
