package hangman.players;

import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.Rules;
import hangman.game.Secret;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Several guessers' whole games on one secret, to be shown move for move. */
public record SideBySide(List<Lane> lanes) {
  public static final int FEWEST = 2;
  public static final int MOST = 4;

  /** One guesser's game, with its reasons for each move. */
  public record Lane(Strategy strategy, List<Thought> thoughts, Board end) {
    /** The board after so many moves, or its last. */
    public Board after(int moves) {
      return end.before(Math.min(moves, thoughts.size()));
    }
  }

  public static SideBySide play(
      Secret secret,
      Alphabet alphabet,
      Rules rules,
      Knowledge known,
      List<Strategy> strategies,
      SplittableRandom random) {
    List<Lane> lanes = new ArrayList<>();
    for (Strategy strategy : strategies) {
      List<Thought> thoughts = new ArrayList<>();
      Board end =
          secret.playOut(
              alphabet,
              rules,
              board -> {
                Thought thought = known.guesser(strategy).guess(board, random);
                thoughts.add(thought);
                return thought.letter();
              });
      lanes.add(new Lane(strategy, List.copyOf(thoughts), end));
    }
    return new SideBySide(List.copyOf(lanes));
  }

  /** The moves in the longest game. */
  public int length() {
    return lanes.stream().mapToInt(lane -> lane.thoughts.size()).max().orElse(0);
  }

  /** The first move, from 0, on which they do not all play the same letter. */
  public OptionalInt parting() {
    // Until they part their boards are the same, so no game has ended before another.
    return IntStream.range(0, length())
        .filter(
            move ->
                lanes.stream().map(lane -> lane.thoughts.get(move).letter()).distinct().count() > 1)
        .findFirst();
  }

  /** Those that found the secret with the fewest misses; none if all lost. */
  public List<Lane> winners() {
    int fewest = lanes.stream().mapToInt(lane -> lane.end.livesLost()).min().orElse(0);
    return lanes.stream()
        .filter(lane -> lane.end.isSolved() && lane.end.livesLost() == fewest)
        .toList();
  }
}
