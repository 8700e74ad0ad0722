package hangman.words;

import hangman.game.Assets;

/** Which words are known to follow which, by their numbers in {@link EnglishWords}. */
public final class WordPairs {
  private final int[] starts;
  private final int[] followers;
  private final float[] chances;
  private final float[] leftOver;

  public WordPairs() {
    byte[] table = Assets.bytes("english/pairs.txt");
    int words = 0;
    int spaces = 0;
    for (byte b : table) {
      words += b == '\n' ? 1 : 0;
      spaces += b == ' ' ? 1 : 0;
    }
    starts = new int[words + 1];
    leftOver = new float[words];
    followers = new int[(spaces + words) / 2];
    chances = new float[followers.length];
    NumberScanner scanner = new NumberScanner(table);
    for (int word = 0; word < words; word++) {
      readLine(scanner, word);
    }
  }

  private void readLine(NumberScanner scanner, int word) {
    int pair = starts[word];
    leftOver[word] = 1;
    if (scanner.atLineEnd()) {
      scanner.skipField();
    } else {
      int follower = 0;
      do {
        follower += scanner.number();
        followers[pair] = follower;
        chances[pair] = scanner.chance();
        leftOver[word] -= chances[pair++];
      } while (!scanner.pastLineEnd());
    }
    starts[word + 1] = pair;
  }

  /** A word's pairs are numbered from here up to the next word's first pair. */
  public int firstPair(int word) {
    return starts[word];
  }

  public int follower(int pair) {
    return followers[pair];
  }

  public float chance(int pair) {
    return chances[pair];
  }

  /** The chance that a word is followed by no particular word. */
  public float leftOver(int word) {
    return leftOver[word];
  }
}
