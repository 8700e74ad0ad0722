package hangman.cli;

/** Ends a command with a message for standard error and exit code 1. */
final class Failure extends RuntimeException {
  Failure(String message) {
    super(message);
  }
}
