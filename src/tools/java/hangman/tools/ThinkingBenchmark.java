package hangman.tools;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.players.Guesser;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Times the expert on one thread, on the secrets of a file, counting each board only the first
 * time. A language's tag may follow the file.
 */
public final class ThinkingBenchmark {
  private ThinkingBenchmark() {}

  public static void main(String[] args) throws IOException {
    Alphabet alphabet = Alphabets.named(args.length > 1 ? args[1] : "en", false).orElseThrow();
    Guesser expert = Knowledge.bundled(alphabet).loaded(Strategy.EXPERT);
    SplittableRandom unused = new SplittableRandom(0);
    Map<String, Long> nanos = new HashMap<>();
    for (String secret : Files.readAllLines(Path.of(args[0]))) {
      Secret.of(alphabet.lowerCase(secret), alphabet, Rules.STANDARD)
          .playOut(
              alphabet,
              Rules.STANDARD,
              board -> {
                long start = System.nanoTime();
                int letter = expert.guess(board, unused).letter();
                nanos.putIfAbsent(board.pattern() + board.misses(), System.nanoTime() - start);
                return letter;
              });
    }
    List<Long> sorted = nanos.values().stream().sorted().toList();
    System.out.printf(
        "%d boards: median %.1f ms, 99%% %.1f ms%n",
        sorted.size(),
        sorted.get(sorted.size() / 2) / 1e6,
        sorted.get(sorted.size() * 99 / 100) / 1e6);
  }
}
