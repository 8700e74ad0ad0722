package hangman.cli;

import hangman.messages.Messages;
import java.util.List;
import java.util.Set;

/** Ends a command with a message for standard error and exit code 2. */
final class BadUsage extends RuntimeException {
  BadUsage(String message) {
    super(message);
  }

  /** Refuses the first option that is not allowed, with the message that has {@code key}. */
  static void allowOnly(Set<String> allowed, List<String> given, String key) {
    for (String option : given) {
      if (!allowed.contains(option)) {
        throw new BadUsage(Messages.get(key, option));
      }
    }
  }
}
