package hangman.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.words.ListException;
import hangman.words.ListOptions;
import hangman.words.ListReader;
import hangman.words.ListReport;
import hangman.words.ListSource;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/**
 * Times reading a list in a Java that has only just started. {@code FILE ROWS} writes a CSV list
 * for a spreadsheet to save in the format to be measured, and {@code FILE} alone reads one.
 */
public final class ListBenchmark {
  private static final int WORDS_IN_A_CLUE = 6;

  private ListBenchmark() {}

  public static void main(String[] args) throws IOException, ListException {
    Path file = Path.of(args[0]);
    if (args.length > 1) {
      write(file, Integer.parseInt(args[1]));
      return;
    }
    long start = System.nanoTime();
    ListReport report = ListReader.read(ListSource.open(file), ListOptions.DETECT, entry -> {});
    System.out.printf(
        "%d entries in %.0f ms%n", report.entries(), (System.nanoTime() - start) / 1e6);
  }

  /** No two cells are the same, which is the worst case for a workbook's shared strings. */
  private static void write(Path file, int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Writer out = Files.newBufferedWriter(file, UTF_8)) {
      out.write("Word,Clue\n");
      for (int row = 0; row < rows; row++) {
        out.write(letters(random, 10) + ",");
        for (int word = 0; word < WORDS_IN_A_CLUE; word++) {
          out.write(letters(random, 5) + (word + 1 < WORDS_IN_A_CLUE ? " " : "\n"));
        }
      }
    }
  }

  private static String letters(SplittableRandom random, int count) {
    return new String(random.ints(count, 'a', 'z' + 1).toArray(), 0, count);
  }
}
