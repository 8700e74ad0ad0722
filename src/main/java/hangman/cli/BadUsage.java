package hangman.cli;

/** Ends a command with a message for standard error and exit code 2. */
final class BadUsage extends RuntimeException {
  BadUsage(String message) {
    super(message);
  }
}
