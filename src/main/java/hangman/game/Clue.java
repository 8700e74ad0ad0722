package hangman.game;

/**
 * A round's clue, and the hints taken so far.
 *
 * @param text empty if there is none
 * @param covered whether it waits for the first hint
 */
public record Clue(String text, boolean covered, int hints) {
  /** The clue if it may be seen, and otherwise nothing. */
  public String shown() {
    return covered ? "" : text;
  }

  Clue afterHint() {
    return new Clue(text, false, hints + 1);
  }
}
