package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Board;
import hangman.game.Outcome;
import hangman.game.Round;
import hangman.game.Turn;
import hangman.words.Lexicon;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Whole games against a guesser, for tests. */
public final class Play {
  private Play() {}

  public static Knowledge knowing(Collection<String> words) {
    return Knowledge.of(Lexicon.of(Alphabets.ENGLISH, words));
  }

  public static Thought think(Guesser guesser, Board board) {
    return guesser.guess(board, new SplittableRandom(1));
  }

  public static Round out(Guesser guesser, Round start) {
    Round round = start;
    while (!round.isOver()) {
      Turn turn = round.guess(Character.toString(think(guesser, round.board()).letter()));
      assertThat(turn.outcome()).isInstanceOfAny(Outcome.Hit.class, Outcome.Miss.class);
      round = turn.round();
    }
    return round;
  }

  /** Words by their reply to a letter, worked out the slow and obvious way. */
  static Map<String, List<String>> families(List<String> words, char letter) {
    return words.stream()
        .collect(Collectors.groupingBy(word -> word.replaceAll("[^" + letter + "]", "_")));
  }
}
