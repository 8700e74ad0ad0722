package hangman.game;

import java.util.List;
import java.util.Optional;

/**
 * Why a secret or a guess was not taken. Front ends do the wording.
 *
 * @param details what the reason's message names, in order
 */
public record Refusal(Reason reason, List<String> details) {
  /**
   * Each has a message named {@code refusal.NAME}, but a syllable's is {@code letters.syllable}.
   */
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
    ROUND_OVER,
    SYLLABLE
  }

  public static Refusal of(Reason reason, String... details) {
    return new Refusal(reason, List.of(details));
  }

  public static Refusal tooLong() {
    return of(Reason.TOO_LONG, Integer.toString(Secret.MAX_LENGTH));
  }

  /** What is wrong with tidied text, whether it is meant as a secret or as a guess. */
  static Optional<Refusal> ofText(String text, Alphabet alphabet, Reason ifNoLetter) {
    if (isTooLong(text)) {
      return Optional.of(tooLong());
    }
    // An arrow key in a terminal arrives as a control character and a letter.
    if (Characters.isGarbled(text)) {
      return Optional.of(of(Reason.GARBLED));
    }
    Optional<String> foreign = alphabet.foreignLetterIn(text);
    if (foreign.isPresent()) {
      return Optional.of(of(Reason.FOREIGN_LETTER, foreign.get(), alphabet.name()));
    }
    for (String character : Characters.clusters(text)) {
      if (Characters.isLetter(character)) {
        return Optional.empty();
      }
    }
    return Optional.of(of(ifNoLetter));
  }

  /** A Korean syllable counts as its jamo. */
  static boolean isTooLong(String text) {
    return text.codePointCount(0, text.length()) > Secret.MAX_LENGTH
        || (text.length() * Hangul.MOST_JAMO > Secret.MAX_LENGTH
            && Characters.split(text).size() > Secret.MAX_LENGTH);
  }
}
