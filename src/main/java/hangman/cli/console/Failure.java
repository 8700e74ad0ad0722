package hangman.cli.console;

/** Ends a command with a message for standard error and exit code 1. */
public final class Failure extends RuntimeException {
  public Failure(String message) {
    super(message);
  }
}
