package hangman.game;

import java.util.List;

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

  static Refusal foreign(String letter, Alphabet alphabet) {
    return of(Reason.FOREIGN_LETTER, letter, alphabet.name());
  }
}
