package hangman.words;

import java.util.List;
import java.util.stream.IntStream;

/** Ordinary English words that most people know. */
public final class CommonWords {
  private static final int LEVEL = 35;

  private CommonWords() {}

  public static List<String> all() {
    EnglishWords words = new EnglishWords();
    return IntStream.range(0, words.size())
        .filter(id -> words.isWord(id, LEVEL))
        .mapToObj(words::word)
        .filter(word -> word.length() >= 4 && !word.contains("'"))
        .toList();
  }
}
