package hangman.arena.bots;

import java.time.Duration;

/**
 * How long a bot may take over an answer.
 *
 * @param first for its first answer, before which it may have to load its words
 */
public record TimeLimits(Duration first, Duration later) {
  private static final Duration ANSWER = Duration.ofSeconds(10);

  /** For {@code --bot}. */
  public static final TimeLimits COMMAND = new TimeLimits(ANSWER, ANSWER);

  public static final TimeLimits TOURNAMENT = new TimeLimits(Duration.ofSeconds(30), ANSWER);

  public TimeLimits withNoTimeToStart() {
    return new TimeLimits(later, later);
  }
}
