package hangman.school;

import hangman.game.Motif;
import hangman.game.Rules;
import hangman.match.Clues;

/**
 * What a teacher chooses for an assignment, apart from its words.
 *
 * @param hints whether a pupil may ask for letters
 */
public record AssignmentOptions(
    String title, int lives, Clues clues, boolean hints, Motif picture, boolean exactAccents) {
  public static final int LONGEST_TITLE = 200;

  public Rules rules() {
    return Rules.STANDARD.withLives(lives);
  }

  AssignmentOptions withClues(Clues other) {
    return new AssignmentOptions(title, lives, other, hints, picture, exactAccents);
  }

  /**
   * What goes into an assignment's id. It is spelt out, so that a seed gives the id it always has.
   */
  String inId() {
    return "Terms[title=%s, lives=%s, clues=%s, hints=%s, picture=%s, exactAccents=%s]"
        .formatted(title, lives, clues, hints, picture, exactAccents);
  }
}
