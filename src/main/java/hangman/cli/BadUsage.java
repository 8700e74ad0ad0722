package hangman.cli;

import hangman.messages.Messages;
import java.util.List;
import java.util.Set;

/** Ends a command with a message for standard error and exit code 2. */
final class BadUsage extends RuntimeException {
  BadUsage(String message) {
    super(message);
  }

  /** Refuses the command line if it is {@code bad}, with the message that has {@code key}. */
  static void when(boolean bad, String key, Object... details) {
    if (bad) {
      throw new BadUsage(Messages.get(key, details));
    }
  }

  /** Refuses the first option that is not allowed, with the message that has {@code key}. */
  static void allowOnly(Set<String> allowed, List<String> given, String key) {
    given.forEach(option -> when(!allowed.contains(option), key, option));
  }
}
