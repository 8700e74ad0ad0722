package hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Board;
import hangman.game.Games;
import hangman.game.Outcome;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Setter;
import hangman.players.EvilSetter;
import hangman.players.Guesser;
import hangman.players.Thought;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class GameEngineTest {
  private final List<Runnable> waiting = new ArrayList<>();
  private final GameEngine engine =
      new GameEngine(
          new Background() {
            @Override
            public <T> Job run(Supplier<T> work, Consumer<T> then) {
              Runnable task = () -> then.accept(work.get());
              waiting.add(task);
              return () -> waiting.remove(task);
            }
          },
          new SplittableRandom(1));

  private Board board() {
    return engine.state().orElseThrow().board();
  }

  @Test
  void aCommandFromAListenerReachesLaterListenersInOrder() {
    engine.play(GameState.of(Games.round("cat"), Score.NONE));
    engine.addPropertyChangeListener(
        event -> {
          if (new Outcome.Hit('c', 1).equals(event.getNewValue())) {
            engine.guess("a");
          }
        });
    List<String> seen = new ArrayList<>();
    engine.addPropertyChangeListener(
        event -> seen.add(event.getPropertyName() + " " + board().pattern()));
    engine.guess("c");
    assertThat(seen).containsExactly("state c__", "outcome c__", "state ca_", "outcome ca_");
  }

  @Test
  void aStepAskedForEarlyIsPlayedWhenTheThoughtArrives() {
    engine.play(GameState.of(Games.round("cat"), Score.NONE, new Scripted("tac")));
    engine.step();
    assertThat(board().moves()).isEmpty();
    waiting.remove(0).run();
    assertThat(board().pattern()).isEqualTo("__t");
  }

  @Test
  void aNewRoundDropsTheWorkOfTheLast() {
    engine.play(GameState.of(Games.round("cat"), Score.NONE, new Scripted("tac")));
    assertThat(waiting).hasSize(1);
    engine.play(GameState.of(Games.round("dog"), Score.NONE));
    assertThat(waiting).isEmpty();
  }

  private record Scripted(String letters) implements Guesser {
    @Override
    public Thought guess(Board board, RandomGenerator random) {
      return new Thought(
          letters.charAt(board.moves().size()), Thought.Basis.MORSE, List.of(), List.of(), 0, null);
    }
  }

  @Test
  void guessesTypedWhileTheSetterSearchesArePlayedInOrderAndDieWithTheRound() {
    Setter evil = new EvilSetter(List.of("cat"), Alphabets.ENGLISH, Rules.STANDARD);
    engine.play(GameState.of(Round.start(evil, Alphabets.ENGLISH, Rules.STANDARD, ""), Score.NONE));
    List.of("x", "y", "z", "w").forEach(engine::guess);
    assertThat(board().moves()).isEmpty();
    waiting.remove(0).run();
    waiting.remove(0).run();
    assertThat(board().misses()).containsExactly((int) 'x', (int) 'y');
    engine.play(GameState.of(Games.round("dog"), Score.NONE));
    assertThat(waiting).isEmpty();
    engine.guess("d");
    assertThat(board().moves()).hasSize(1);
  }
}
