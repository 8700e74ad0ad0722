package hangman.words;

import hangman.game.PictureClue;

/** A word or phrase of a list, as written, and its clue, which is empty if it has none. */
public record Entry(String word, String clue) {
  /** A picture stays with the clue, since it cannot be spelt. */
  public Entry swapped() {
    PictureClue parts = PictureClue.of(clue);
    return new Entry(parts.text(), parts.withText(word).written());
  }

  /** With a picture in place of any that it has; empty takes it away. */
  public Entry withPicture(String picture) {
    return new Entry(word, PictureClue.of(clue).withPicture(picture).written());
  }
}
