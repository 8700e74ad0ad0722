package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import hangman.game.Alphabets;
import hangman.game.Board;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.words.Classroom;
import hangman.words.CommonWords;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FamiliesTest {
  private static final List<String> WORDS =
      List.of("ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex");

  private static Board board(String secret, String guesses) {
    Round round =
        Round.start(
            Secret.of(secret, Alphabets.ENGLISH, Rules.STANDARD),
            Alphabets.ENGLISH,
            Rules.STANDARD,
            "");
    for (int letter : guesses.codePoints().toArray()) {
      round = round.guessLetter(letter).round();
    }
    return round.board();
  }

  @Test
  void aLetterSplitsTheWordsByItsPlacesWithTheMissApart() {
    Families families =
        Play.knowing(WORDS).families(Strategy.GREEDY, board("good", ""), 'e').orElseThrow();
    assertThat(families.miss().examples()).containsExactly("ally", "cool", "good");
    assertThat(families.miss().share()).isCloseTo(3.0 / 9, within(1e-9));
    assertThat(families.hits())
        .extracting(Families.Family::pattern, Families.Family::size)
        .containsExactly(tuple("__e_", 2), tuple("_e__", 2), tuple("___e", 1), tuple("e__e", 1));
    assertThat(families.unknown()).isCloseTo(0, within(1e-9));
  }

  @Test
  void lettersAlreadyFoundStayInThePatterns() {
    Families families =
        Play.knowing(WORDS).families(Strategy.MORSE, board("good", "o"), 'd').orElseThrow();
    assertThat(families.all()).extracting(Families.Family::pattern).containsExactly("_oo_", "_ood");
  }

  @Test
  void inAPhraseItSplitsTheWordThatMostWordsFit() {
    Families families =
        Play.knowing(WORDS).families(Strategy.GREEDY, board("hope good", "h"), 'e').orElseThrow();
    assertThat(families.place()).isEqualTo(1);
    assertThat(families.words()).isEqualTo(8);
    assertThat(Play.knowing(WORDS).families(Strategy.GREEDY, board("xyzzy", ""), 'e')).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "e", "ea", "eaon"})
  void theSharesAgreeWithTheGuessersOwnFigures(String guesses) {
    Knowledge english = Knowledge.bundled(Alphabets.ENGLISH);
    Board board = board("garden", guesses);
    for (Strategy strategy : List.of(Strategy.GREEDY, Strategy.EXPERT)) {
      Thought thought = Play.think(english.guesser(strategy), board);
      Families families = english.families(strategy, board, 'r').orElseThrow();
      double hits = families.hits().stream().mapToDouble(Families.Family::share).sum();
      assertThat(families.words()).isEqualTo(thought.fitting());
      assertThat(thought.chanceOf('r')).isBetween(hits - 1e-6, hits + families.unknown() + 1e-6);
    }
  }

  @Test
  void aBlockedWordIsNeitherListedNorSpeltOut() {
    Knowledge english = Knowledge.bundled(Alphabets.ENGLISH);
    assertThat(english.families(Strategy.EXPERT, board("asshole", "ashoe"), 'l')).isEmpty();
    assertThat(english.families(Strategy.EXPERT, board("duck", "uck"), 'f').orElseThrow().all())
        .flatExtracting(Families.Family::examples)
        .isNotEmpty()
        .allMatch(Classroom::isFit);
    assertThat(english.families(Strategy.EXPERT, board("duck", "uck"), 'f').orElseThrow().all())
        .extracting(Families.Family::pattern)
        .containsExactly("_uck", "____");
  }

  @Test
  void theEvilSetterKeepsASmallHardFamilyOverALargeEasyOne() {
    List<String> words =
        List.of("bat", "cat", "hat", "mat", "rat", "dog", "dig", "fog", "fig", "don", "din");
    Dodge dodge = explain(words, 'a');
    assertThat(dodge.kept().pattern()).isEqualTo("_a_");
    assertThat(dodge.forcedBy(dodge.kept())).isEqualTo(4);
    assertThat(dodge.reason()).isEqualTo(Dodge.Reason.HARDER);
    assertThat(explain(words, 'z').reason()).isEqualTo(Dodge.Reason.NO_CHOICE);
  }

  private static Dodge explain(List<String> words, char letter) {
    EvilSetter evil = new EvilSetter(words, Alphabets.ENGLISH, Rules.STANDARD);
    return evil.explain(Round.start(evil, Alphabets.ENGLISH, Rules.STANDARD, "").board(), letter);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 6, 9})
  void itsReasonsAreForTheReplyItReallyGave(int length) {
    List<String> words =
        CommonWords.all().stream().filter(word -> word.length() == length).toList();
    EvilSetter evil = new EvilSetter(words, Alphabets.ENGLISH, Rules.STANDARD);
    Round round = Round.start(evil, Alphabets.ENGLISH, Rules.STANDARD, "");
    SplittableRandom random = new SplittableRandom(length);
    while (!round.isOver()) {
      List<Integer> untried = round.board().untried();
      int letter = untried.get(random.nextInt(untried.size()));
      Dodge dodge = evil.explain(round.board(), letter);
      round = round.guessLetter(letter).round();
      assertThat(dodge.kept().pattern()).isEqualTo(round.board().pattern());
      assertThat(dodge.kept().size()).isEqualTo(evil.wordsLeft(round.board()));
      assertThat(dodge.forced().values())
          .allMatch(forced -> forced <= dodge.forcedBy(dodge.kept()));
    }
  }
}
