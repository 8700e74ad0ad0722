package hangman.arena.bots;

import java.util.List;

/**
 * What a bot did wrong.
 *
 * @param board the line that it was asked
 * @param detail its answer, its exit code, the seconds that it had, or why it could not start
 * @param errors the last lines of its standard error
 */
public record Fault(FaultKind kind, String board, String detail, List<String> errors) {
  /** The ways to fail. */
  public enum FaultKind {
    NOT_STARTED,
    EXITED,
    CLOSED,
    STALLED,
    FLOODED,
    NONSENSE,
    REPEATED
  }

  /** The start of what it answered, if it did. */
  public String answer() {
    return kind == FaultKind.FLOODED || kind == FaultKind.NONSENSE || kind == FaultKind.REPEATED
        ? detail
        : "";
  }
}
