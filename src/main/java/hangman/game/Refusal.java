package hangman.game;

import java.util.List;
import java.util.Optional;

/**
 * Why a secret or a guess was not taken. Front ends do the wording.
 *
 * @param details what the reason's message names, in order
 */
public record Refusal(Reason reason, List<String> details) {
  /** Each has a message named {@code refusal.NAME}. */
  public enum Reason {
    TOO_LONG,
    GARBLED,
    FOREIGN_LETTER,
    NO_LETTER,
    ONE_WORD_ONLY,
    NOT_A_LETTER,
    ONE_LETTER_ONLY,
    WRONG_LENGTH,
    NO_HINT_LEFT,
    ROUND_OVER
  }

  public static Refusal of(Reason reason, String... details) {
    return new Refusal(reason, List.of(details));
  }

  public static Refusal tooLong() {
    return of(Reason.TOO_LONG, Integer.toString(Secret.MAX_LENGTH));
  }

  /** What is wrong with tidied text, whether it is meant as a secret or as a guess. */
  static Optional<Refusal> ofText(String text, Alphabet alphabet, Reason ifNoLetter) {
    if (text.codePointCount(0, text.length()) > Secret.MAX_LENGTH) {
      return Optional.of(tooLong());
    }
    // An arrow key in a terminal arrives as a control character and a letter.
    if (Characters.isGarbled(text)) {
      return Optional.of(of(Reason.GARBLED));
    }
    boolean hasLetter = false;
    for (String character : Characters.split(text)) {
      if (Characters.isLetter(character)) {
        if (alphabet.letterOf(character) == Alphabet.NONE) {
          return Optional.of(of(Reason.FOREIGN_LETTER, character, alphabet.name()));
        }
        hasLetter = true;
      }
    }
    return hasLetter ? Optional.empty() : Optional.of(of(ifNoLetter));
  }
}
