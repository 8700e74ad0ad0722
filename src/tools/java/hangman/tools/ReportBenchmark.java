package hangman.tools;

import hangman.assignment.Assignment;
import hangman.assignment.HandoutException;
import hangman.assignment.Machine;
import hangman.assignment.Pupil;
import hangman.assignment.Sitting;
import hangman.assignment.Terms;
import hangman.game.Motif;
import hangman.match.Clues;
import hangman.match.MatchEngine;
import hangman.match.Services;
import hangman.words.Pack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Fills a folder with the results of 1,000 pupils on 50 words, played through, so that opening its
 * report can be timed.
 */
public final class ReportBenchmark {
  private static final int PUPILS = 1000;
  private static final int WORDS = 50;
  private static final String LETTERS = "eaoritnslcudpmhgbfywkvxzjq";

  private ReportBenchmark() {}

  public static void main(String[] args) throws HandoutException, IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    SplittableRandom random = new SplittableRandom(1);
    Terms terms = new Terms("Animals", 8, Clues.ON_REQUEST, true, Motif.GALLOWS, false);
    Assignment assignment = Assignment.of(Pack.ANIMALS.load(false), WORDS, terms, random);
    for (int pupil = 1; pupil <= PUPILS; pupil++) {
      Sitting sitting =
          new Sitting(
              assignment,
              new Pupil("Pupil " + pupil),
              folder,
              new Machine("", List.of()),
              InstantSource.system());
      MatchEngine match = new MatchEngine(sitting.log(), Services.forChosenWords());
      match.begin();
      while (match.state().ending() == null) {
        List<Integer> untried = match.round().orElseThrow().board().untried();
        int[] likely = LETTERS.chars().filter(untried::contains).limit(3).toArray();
        match.guess(Character.toString(likely[random.nextInt(likely.length)]));
        match.next();
      }
      sitting.keep(match.state());
    }
  }
}
