package hangman.places;

import hangman.match.Event;
import hangman.match.Plan;
import hangman.settings.Preferences;

/**
 * The running score against the computer. Each secret is played under the settings of the moment.
 */
public final class ComputerPlay {
  private final Seat seat;
  private final Preferences preferences;

  public ComputerPlay(Seat seat, Preferences preferences) {
    this.seat = seat;
    this.preferences = preferences;
  }

  public Seat seat() {
    return seat;
  }

  public Plan plan() {
    return Plans.computer(preferences);
  }

  /** Sets the computer to guess, in place of any round that it is at. */
  public void play(Event.Opening opening) {
    leaveRound();
    seat.suit(plan()).open(opening);
  }

  /** A round that is over keeps its result; one that is not counts for nothing. */
  public void leaveRound() {
    seat.match()
        .ifPresent(
            match -> {
              match.withdraw();
              match.next();
            });
  }
}
