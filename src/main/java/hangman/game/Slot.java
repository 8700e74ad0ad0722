package hangman.game;

/**
 * One place in the puzzle.
 *
 * @param text what shows there, as the setter wrote it
 * @param letter the key that revealed it, or {@link Alphabet#NONE}
 */
public record Slot(Kind kind, String text, int letter) {
  public static final Slot BLANK = new Slot(Kind.BLANK, "_", Alphabet.NONE);
  public static final Slot SPACE = new Slot(Kind.SPACE, " ", Alphabet.NONE);

  /** A mark is anything shown from the start: punctuation, a digit, a symbol, a note. */
  public enum Kind {
    BLANK,
    LETTER,
    MARK,
    SPACE
  }

  /** The slot that shows a written character. */
  public static Slot showing(String character, Alphabet alphabet) {
    if (character.equals(" ")) {
      return SPACE;
    }
    int letter = alphabet.letterOf(character);
    return new Slot(letter == Alphabet.NONE ? Kind.MARK : Kind.LETTER, character, letter);
  }

  public boolean isBlank() {
    return kind == Kind.BLANK;
  }

  public boolean isSpace() {
    return kind == Kind.SPACE;
  }

  /** Whether this is a letter that is not guessed, being part of a note. */
  public boolean isInNote() {
    return kind == Kind.MARK && Characters.isLetter(text);
  }

  /** Whether a letter belongs here, found or not. */
  public boolean takesLetter() {
    return kind == Kind.BLANK || kind == Kind.LETTER;
  }
}
