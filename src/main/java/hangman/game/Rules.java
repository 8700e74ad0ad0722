package hangman.game;

/**
 * What a round allows. Standard and strict are two values of this, not two engines.
 *
 * @param phrases whether a secret may hold anything but letters, and keeps its case
 * @param solving whether the whole answer may be guessed
 * @param freeRepeats whether a letter already tried is pointed out instead of played again
 */
public record Rules(int lives, boolean phrases, boolean solving, boolean freeRepeats) {
  public static final int MIN_LIVES = 1;
  public static final int MAX_LIVES = 26;
  public static final int DEFAULT_LIVES = 6;
  public static final Rules STANDARD = new Rules(DEFAULT_LIVES, true, true, true);
  public static final Rules STRICT = new Rules(DEFAULT_LIVES, false, false, false);

  public Rules {
    if (lives < MIN_LIVES || lives > MAX_LIVES) {
      throw new IllegalArgumentException("lives: " + lives);
    }
  }

  public Rules withLives(int count) {
    return new Rules(count, phrases, solving, freeRepeats);
  }
}
