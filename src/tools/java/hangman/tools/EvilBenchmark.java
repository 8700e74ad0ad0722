package hangman.tools;

import hangman.game.Alphabets;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.players.EvilSetter;
import hangman.players.Guesser;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.words.Lexicon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Plays the evil setter against guessers, one game for each length from 4 to 13, with 26 lives. */
public final class EvilBenchmark {
  private EvilBenchmark() {}

  /** Takes a dictionary of one word a line, then the guessers' names. */
  public static void main(String[] args) throws IOException {
    List<String> words = Files.readAllLines(Path.of(args[0]));
    Knowledge knowledge = Knowledge.of(Lexicon.of(Alphabets.ENGLISH, words));
    Rules rules = Rules.STANDARD.withLives(Rules.MAX_LIVES);
    SplittableRandom random = new SplittableRandom(1);
    for (String name : List.of(args).subList(1, args.length)) {
      Guesser guesser = knowledge.guesser(Strategy.named(name).orElseThrow());
      List<Long> nanos = new ArrayList<>();
      List<Integer> misses = new ArrayList<>();
      for (int length : IntStream.rangeClosed(4, 13).toArray()) {
        List<String> group = words.stream().filter(word -> word.length() == length).toList();
        Round round =
            Round.start(
                new EvilSetter(group, Alphabets.ENGLISH, rules), Alphabets.ENGLISH, rules, "");
        while (!round.isOver()) {
          String letter = Character.toString(guesser.guess(round.board(), random).letter());
          long start = System.nanoTime();
          round = round.guess(letter).round();
          nanos.add(System.nanoTime() - start);
        }
        misses.add(round.board().livesLost());
      }
      Collections.sort(nanos);
      System.out.printf(
          "%s: %d misses %s; of %d replies, 99%% within %d ms, slowest %d ms%n",
          name,
          misses.stream().mapToInt(count -> count).sum(),
          misses,
          nanos.size(),
          nanos.get((int) Math.ceil(nanos.size() * 0.99) - 1) / 1_000_000,
          nanos.get(nanos.size() - 1) / 1_000_000);
    }
  }
}
