package hangman.play.ways;

import hangman.match.Goal;
import hangman.match.Plan;
import hangman.match.WayToPlay;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.store.History;
import java.util.List;

/** Two players take turns to set and to guess. The first side sets first. */
public record TwoPlayers() implements WayToPlay {
  public static Plan plan(Preferences chosen, List<String> names) {
    return chosen.plan(new TwoPlayers(), names).until(Goal.firstTo(chosen.get(Setting.FIRST_TO)));
  }

  @Override
  public String id() {
    return "FRIENDS";
  }

  @Override
  public String recordedAs() {
    return History.FRIENDS;
  }

  @Override
  public int fewestSides() {
    return 2;
  }

  @Override
  public Turns turns() {
    return Turns.A_WORD_EACH;
  }

  @Override
  public int firstToGuess(int round, int sides) {
    return (round + 1) % sides;
  }

  @Override
  public boolean announcesScores() {
    return true;
  }
}
