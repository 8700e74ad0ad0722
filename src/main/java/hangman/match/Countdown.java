package hangman.match;

import java.time.InstantSource;

/** The time left for one guess. It is no part of the match's state: only its running out is. */
public final class Countdown {
  private final InstantSource clock;
  private final long fullMillis;
  private long leftMillis;
  private long since;
  private boolean paused;
  private boolean needed;

  /** Stopped for this turn only, unlike a pause. */
  private boolean held;

  Countdown(int seconds, InstantSource clock) {
    this.clock = clock;
    fullMillis = seconds * 1000L;
    leftMillis = fullMillis;
  }

  public boolean isPaused() {
    return paused || held;
  }

  public boolean isRunning() {
    return fullMillis > 0 && needed && !isPaused();
  }

  public long millisLeft() {
    // A system clock that is put back gives no one more than a whole turn.
    return Math.max(0, isRunning() ? leftMillis - Math.max(0, clock.millis() - since) : leftMillis);
  }

  void setPaused(boolean pause) {
    setHeld(false);
    paused = pause;
  }

  void setHeld(boolean hold) {
    leftMillis = millisLeft();
    since = clock.millis();
    held = hold;
  }

  /** Gives a whole turn's time again; it runs only while a guess is {@code wanted}. */
  void restart(boolean wanted) {
    leftMillis = fullMillis;
    since = clock.millis();
    needed = wanted;
    held = false;
  }
}
