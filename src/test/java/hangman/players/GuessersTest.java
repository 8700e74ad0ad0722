package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Board;
import hangman.game.Games;
import hangman.game.Rules;
import hangman.words.EnglishWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuessersTest {
  private static final Knowledge ENGLISH = Knowledge.bundled(Alphabets.ENGLISH);

  private static Thought expert(String secret, String letters) {
    return Play.think(ENGLISH.guesser(Strategy.EXPERT), Games.board(secret, letters));
  }

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void everyGuesserFinishesAnySecretWithoutRepeating(Strategy strategy) {
    Guesser guesser = Play.knowing(List.of("cat", "don't", "ice cream")).guesser(strategy);
    for (String secret :
        List.of("cat", "ice cream", "xq'z-'v' 7", "qz".repeat(100), "a b ".repeat(50))) {
      assertThat(
              Play.out(
                      guesser, Games.round(secret, Alphabets.ENGLISH, Rules.STANDARD.withLives(26)))
                  .isWon())
          .isTrue();
    }
  }

  @Test
  void greedyCountsWordsNotLettersAndBreaksTiesAlphabetically() {
    Guesser greedy =
        Play.knowing(List.of("zzz", "dog", "cod", "Cod", "toad")).guesser(Strategy.GREEDY);
    Thought thought = Play.think(greedy, Games.board("dog", ""));
    assertThat(thought.letter()).isEqualTo('d');
    assertThat(thought.fitting()).isEqualTo(3);
    assertThat(thought.chanceOf('z')).isEqualTo(1 / 3.0);
  }

  @Test
  void aBlankCannotHideALetterAlreadyFound() {
    Guesser greedy = Play.knowing(List.of("aab", "acb")).guesser(Strategy.GREEDY);
    assertThat(Play.think(greedy, Games.board("acb", "a")).likely())
        .containsExactly(new Thought.Likely("acb", 1, 0));
  }

  @Test
  void aDictionaryReplacesAllBundledKnowledge() {
    Guesser expert = Play.knowing(List.of("thx", "qqq")).guesser(Strategy.EXPERT);
    assertThat(Play.think(expert, Games.board("the", "th")).letter()).isEqualTo('x');
  }

  @Test
  void theSpellerFinishesAWordItNeverSaw() {
    Guesser speller =
        Play.knowing(List.of("walking", "talking", "singing", "jump")).guesser(Strategy.SPELLER);
    Thought thought = Play.think(speller, Games.board("jumping", "jumpin"));
    assertThat(thought.letter()).isEqualTo('g');
    assertThat(thought.likely()).isEmpty();
  }

  @Test
  void theExpertUsesTheWordBefore() {
    assertThat(expert("nice ice cream", "nicera").likely().get(0).word()).isEqualTo("cream");
    assertThat(expert("on new york", "newor").likely().get(0).word()).isEqualTo("york");
  }

  @Test
  void theExpertRecognisesANameAndAnUnknownWord() {
    assertThat(expert("jennifer hernandez", "enrai").basis()).isEqualTo(Thought.Basis.NAMES);
    Thought unknown = expert("flibberizing", "fliberzn");
    assertThat(unknown.basis()).isEqualTo(Thought.Basis.UNKNOWN_WORD);
    assertThat(unknown.letter()).isEqualTo('g');
  }

  @ParameterizedTest
  @ValueSource(strings = {"jazz", "rhythm", "don't count your chickens", "margaret thompson"})
  void theExpertWins(String secret) {
    assertThat(Play.out(ENGLISH.guesser(Strategy.EXPERT), Games.round(secret)).isWon()).isTrue();
  }

  @Test
  void everyBundledWordKeepsItsLineNumberWhichThePairsRelyOn() {
    EnglishWords words = new EnglishWords();
    assertThat(words.lexicon(id -> true).size()).isEqualTo(words.size());
  }

  @Test
  void likelyWordsAreFitForAClassroomUnlessTheListIsTheUsersOwn() {
    Board board = Games.board("suicide", "suice");
    for (Strategy strategy : List.of(Strategy.GREEDY, Strategy.EXPERT)) {
      assertThat(Play.think(ENGLISH.guesser(strategy), board).likely())
          .noneMatch(word -> word.word().equals("suicide"));
      assertThat(Play.think(Play.knowing(List.of("suicide")).guesser(strategy), board).likely())
          .hasSize(1);
    }
  }
}
