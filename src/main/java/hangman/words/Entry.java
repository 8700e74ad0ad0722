package hangman.words;

import hangman.game.PictureClue;
import hangman.game.Round;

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

  /** With another clue after its own, unless it has that one already or there is no room. */
  public Entry withMeaning(String other) {
    String text = PictureClue.of(other).text();
    String both = clue.isEmpty() ? other : clue + "; " + text;
    boolean isNew =
        clue.isEmpty()
            || !(text.isEmpty()
                || ("; " + PictureClue.of(clue).text() + "; ").contains("; " + text + "; "));
    return isNew && both.length() <= Round.MAX_CLUE ? new Entry(word, both) : this;
  }
}
