package hangman.play;

import hangman.match.MatchState;
import hangman.match.Plan;
import hangman.match.Result;
import hangman.match.WayToPlay;
import hangman.match.WordSource;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.play.ways.ClassGame;

/** A class's matches, from the remembered options. */
public record ClassPlay(CurrentMatch currentMatch, Preferences preferences) {

  public void start() {
    currentMatch.start(ClassGame.chosenIn(preferences).plan(preferences));
  }

  /** Starts the remembered game on a few chosen words. */
  public void start(WordSource few) {
    Plan usual = ClassGame.chosenIn(preferences).plan(preferences);
    currentMatch.start(ClassGame.onAllOf(few, usual, usual.names()));
  }

  public boolean isUnderWay() {
    return currentMatch.match().filter(match -> match.state().ending() == null).isPresent();
  }

  public void playMissed(Result result) {
    rememberNames(result.match());
    currentMatch.start(ClassGame.onMissedWords(result));
  }

  /** Puts a finished match away. */
  public void close(Result result) {
    rememberNames(result.match());
    currentMatch.clear();
  }

  private void rememberNames(MatchState match) {
    for (int team = 0; team < match.banked().size(); team++) {
      String name = match.banked().get(team).name();
      if (match.plan().way().turns() != WayToPlay.Turns.ONE_SIDE
          && !name.equals(match.plan().names().get(team))) {
        preferences.set(Setting.teamName(team), name);
      }
    }
  }
}
