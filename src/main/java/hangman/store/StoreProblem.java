package hangman.store;

import java.nio.file.Path;

/** Something about a stored file that the player should hear of. */
public record StoreProblem(Kind kind, Path file) {
  /** What went wrong. Each is reported once a file, but a list that cannot be saved every time. */
  public enum Kind {
    CANNOT_SAVE,
    CANNOT_READ,
    /** The problem's file is where the damaged one was put. */
    SET_ASIDE,
    NEWER_VERSION
  }
}
