package hangman.school;

import java.io.IOException;

/** An assignment that cannot be made, or a file that is no usable assignment or result. */
public final class HandoutException extends Exception {
  /** Each has a message named {@code handout.NAME}. */
  public enum HandoutProblem {
    UNREADABLE,
    NOT_AN_ASSIGNMENT,
    NOT_A_RESULT,
    DAMAGED,
    NEWER,
    NO_WORDS,
    TOO_MANY_WORDS
  }

  private final HandoutProblem reason;
  private final String name;

  HandoutException(HandoutProblem reason, String name) {
    super(reason.name());
    this.reason = reason;
    this.name = name;
  }

  HandoutException(String name, IOException cause) {
    this(HandoutProblem.UNREADABLE, name);
    initCause(cause);
  }

  public HandoutProblem reason() {
    return reason;
  }

  public String name() {
    return name;
  }
}
