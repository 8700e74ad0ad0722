package hangman.game;

/**
 * A guess that changed the board.
 *
 * @param keys the letter guessed and any other that it found, as O finds Œ; or the letters of a
 *     whole answer
 */
public record Move(Kind kind, String keys) {
  /** Time ran out, which counts as a wrong answer of no letters. */
  public static final Move SILENCE = new Move(Kind.WRONG_ANSWER, "");

  /** How the guess went. */
  public enum Kind {
    HIT,
    MISS,
    HINT,
    RIGHT_ANSWER,
    WRONG_ANSWER,
    /** An onlooker's free try, kept only where the setter must stay true to its no. */
    WRONG_TRY
  }

  public boolean rulesOutAnswer() {
    return kind == Kind.WRONG_ANSWER || kind == Kind.WRONG_TRY;
  }

  public boolean isLetter() {
    return kind != Kind.RIGHT_ANSWER && !rulesOutAnswer();
  }

  public int letter() {
    return keys.codePointAt(0);
  }

  public boolean costsLife() {
    return kind == Kind.MISS || kind == Kind.WRONG_ANSWER;
  }
}
