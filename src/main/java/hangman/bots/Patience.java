package hangman.bots;

import java.time.Duration;

/**
 * How long a bot may take over an answer.
 *
 * @param first for its first answer, before which it may have to load its words
 */
public record Patience(Duration first, Duration later) {
  private static final Duration ANSWER = Duration.ofSeconds(10);

  /** For {@code --bot}. */
  public static final Patience COMMAND = new Patience(ANSWER, ANSWER);

  public static final Patience TOURNAMENT = new Patience(Duration.ofSeconds(30), ANSWER);

  public Patience withNoTimeToStart() {
    return new Patience(later, later);
  }
}
