package hangman.words;

import hangman.game.Assets;
import java.util.List;

/** Ordinary English words that most people know and that the computer may deal in a classroom. */
public final class CommonWords {
  private CommonWords() {}

  /** The words in alphabetical order, each of 4 to 15 letters from a to z. */
  public static List<String> all() {
    return Assets.text("english/any-word.txt").lines().toList();
  }
}
