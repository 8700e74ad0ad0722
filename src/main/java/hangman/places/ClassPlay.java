package hangman.places;

import hangman.match.MatchState;
import hangman.match.Mode;
import hangman.match.Plan;
import hangman.match.Result;
import hangman.match.Words;
import hangman.settings.Preferences;
import hangman.settings.Setting;

/** A class's matches, from the remembered options. */
public final class ClassPlay {
  private final Seat seat;
  private final Preferences preferences;

  public ClassPlay(Seat seat, Preferences preferences) {
    this.seat = seat;
    this.preferences = preferences;
  }

  public Seat seat() {
    return seat;
  }

  public void start() {
    seat.start(Plans.forClass(preferences));
  }

  /** Starts the remembered game on a few chosen words. */
  public void start(Words few) {
    Plan usual = Plans.forClass(preferences);
    seat.start(usual.onAllOf(few, usual.names()));
  }

  public boolean isUnderWay() {
    return seat.match().filter(match -> match.state().ending() == null).isPresent();
  }

  public void playMissed(Result result) {
    rememberNames(result.match());
    seat.start(result.onMissedWords());
  }

  /** Puts a finished match away. */
  public void close(Result result) {
    rememberNames(result.match());
    seat.clear();
  }

  private void rememberNames(MatchState match) {
    for (int team = 0; team < match.banked().size(); team++) {
      String name = match.banked().get(team).name();
      if (match.plan().mode() != Mode.WHOLE_CLASS && !name.equals(match.plan().names().get(team))) {
        preferences.set(Setting.teamName(team), name);
      }
    }
  }
}
