package hangman.tools;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Writes lists at the limits. Their letters are random, which is the worst case for memory. */
final class LargeLists {
  private static final int MOST = 2_000_000;
  private static final int MOST_SAVED = 200_000;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Path folder;

  LargeLists(Path folder) {
    this.folder = folder;
  }

  /** Leaves those that are there. */
  void write() throws IOException {
    Files.createDirectories(folder);
    write("short", "UTF-8", MOST, row -> word('a', row, 5 + row % 6));
    write("alike", "UTF-8", MOST, row -> word('a', row, 8));
    write("full", "UTF-8", MOST, row -> word('a', row, 8 + row % 5) + "\t" + phrase('a', 14));
    write("phrases", "UTF-8", MOST, row -> word('a', row, 5) + phrase('a', 20));
    write("shapes", "UTF-8", MOST, row -> letters('a', 6) + row + letters('a', 6));
    write("long", "UTF-8", MOST_SAVED, row -> word('a', row, 9) + clued('a', 91, 154));
    write("greek", "UTF-8", MOST, row -> word('α', row, 6 + row % 4) + "\t" + letters('α', 4));
    write("russian", "windows-1251", MOST_SAVED, row -> word('а', row, 9) + clued('а', 11, 234));
  }

  private void write(String name, String charset, int rows, IntFunction<String> line)
      throws IOException {
    Path file = folder.resolve(name + ".txt");
    if (!Files.exists(file)) {
      try (Writer out = Files.newBufferedWriter(file, Charset.forName(charset))) {
        for (int row = 0; row < rows; row++) {
          out.write(line.apply(row) + "\n");
        }
      }
    }
  }

  /** Its first five letters spell the row's number, scattered, so that no word comes twice. */
  private String word(char first, int row, int length) {
    int base = lettersFrom(first);
    long number = row * 1_000_003L % (long) Math.pow(base, 5);
    StringBuilder word = new StringBuilder();
    for (; word.length() < 5; number /= base) {
      word.append(letter(first, (int) (number % base)));
    }
    return word + letters(first, length - 5);
  }

  private String clued(char first, int restOfWord, int clue) {
    return phrase(first, restOfWord) + "\t" + phrase(first, clue);
  }

  private String phrase(char first, int length) {
    char[] text = letters(first, length).toCharArray();
    for (int at = 1 + random.nextInt(6); at < length - 1; at += 2 + random.nextInt(8)) {
      text[at] = ' ';
    }
    return new String(text);
  }

  private String letters(char first, int count) {
    char[] text = new char[count];
    for (int at = 0; at < count; at++) {
      text[at] = letter(first, random.nextInt(lettersFrom(first)));
    }
    return new String(text);
  }

  private static int lettersFrom(char first) {
    return first == 'α' ? 24 : 26;
  }

  /** The final sigma is the same letter as the one after it. */
  private static char letter(char first, int place) {
    return (char) (first + place + (first == 'α' && first + place >= 'ς' ? 1 : 0));
  }
}
