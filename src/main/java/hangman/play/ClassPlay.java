package hangman.play;

import hangman.match.MatchState;
import hangman.match.Mode;
import hangman.match.Plan;
import hangman.match.Result;
import hangman.match.WordSource;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;

/** A class's matches, from the remembered options. */
public final class ClassPlay {
  private final CurrentMatch currentMatch;
  private final Preferences preferences;

  public ClassPlay(CurrentMatch currentMatch, Preferences preferences) {
    this.currentMatch = currentMatch;
    this.preferences = preferences;
  }

  public CurrentMatch currentMatch() {
    return currentMatch;
  }

  public void start() {
    currentMatch.start(Plans.forClass(preferences));
  }

  /** Starts the remembered game on a few chosen words. */
  public void start(WordSource few) {
    Plan usual = Plans.forClass(preferences);
    currentMatch.start(usual.onAllOf(few, usual.names()));
  }

  public boolean isUnderWay() {
    return currentMatch.match().filter(match -> match.state().ending() == null).isPresent();
  }

  public void playMissed(Result result) {
    rememberNames(result.match());
    currentMatch.start(result.onMissedWords());
  }

  /** Puts a finished match away. */
  public void close(Result result) {
    rememberNames(result.match());
    currentMatch.clear();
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
