package hangman.store;

import java.nio.file.Path;

/** Something about a stored file that the player should hear of. */
public record StoreProblem(Kind kind, Path file) {
  /** What went wrong. {@code CANNOT_SAVE} is reported once a run, the others once a file. */
  public enum Kind {
    CANNOT_SAVE,
    CANNOT_READ,
    /** The problem's file is where the damaged one was put. */
    SET_ASIDE,
    NEWER_VERSION
  }
}
