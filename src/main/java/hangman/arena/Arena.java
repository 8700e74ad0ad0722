package hangman.arena;

import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.players.Guesser;
import hangman.words.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Plays guessers on the same secrets. One seed gives one result, whatever the thread count. */
public record Arena(List<String> secrets, Alphabet alphabet, Rules rules, long seed) {
  /** Up to {@code count} of the words, drawn by the seed and kept in their order. */
  public static List<String> sample(List<String> words, int count, long seed) {
    return sample(words::forEach, words.size(), count, seed);
  }

  /**
   * The same draw from {@code total} words that are handed over one by one, and need not all be
   * kept.
   */
  public static List<String> sample(
      Consumer<Consumer<String>> words, int total, int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> sample = new ArrayList<>();
    AtomicInteger unseen = new AtomicInteger(total);
    words.accept(
        word -> {
          if (random.nextInt(unseen.getAndDecrement()) < count - sample.size()) {
            sample.add(word);
          }
        });
    return sample;
  }

  /** The chance that game number {@code game} is played with; the same for every guesser. */
  public SplittableRandom random(int game) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + game);
  }

  public Secret secret(int game) {
    return Secret.of(secrets.get(game), alphabet, rules);
  }

  /** How many of the secrets a dictionary holds. */
  public long countIn(Lexicon dictionary) {
    return IntStream.range(0, secrets.size())
        .filter(game -> dictionary.idOf(secret(game)) >= 0)
        .count();
  }

  /**
   * Plays every game into {@code results}, which may be watched meanwhile. Interrupting the caller
   * cancels the run; a guesser's failure ends it and is thrown.
   */
  public void play(Entrant entrant, Results results, int threads) {
    Guesser guesser = entrant.guesser().get();
    int workers = entrant.inOrder() ? 1 : threads;
    AtomicInteger next = new AtomicInteger();
    ExecutorService pool = Executors.newFixedThreadPool(workers, Arena::daemon);
    CompletionService<Boolean> finished = new ExecutorCompletionService<>(pool);
    try {
      for (int i = 0; i < workers; i++) {
        Future<Boolean> unused = finished.submit(() -> playRest(guesser, next, results), true);
      }
      for (int i = 0; i < workers; i++) {
        finished.take().get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "hangman-arena");
    thread.setDaemon(true);
    return thread;
  }

  private void playRest(Guesser guesser, AtomicInteger next, Results results) {
    for (int game = next.getAndIncrement();
        game < secrets.size() && !Thread.currentThread().isInterrupted();
        game = next.getAndIncrement()) {
      SplittableRandom random = random(game);
      results.add(
          game,
          secret(game)
              .playOut(alphabet, rules, board -> timedGuess(guesser, board, random, results)));
    }
  }

  private static int timedGuess(
      Guesser guesser, Board board, SplittableRandom random, Results results) {
    long start = System.nanoTime();
    // A stream is split off for each guess, as the engine does, so a game can be replayed there.
    int letter = guesser.guess(board, random.split()).letter();
    results.timed(System.nanoTime() - start);
    return letter;
  }
}
