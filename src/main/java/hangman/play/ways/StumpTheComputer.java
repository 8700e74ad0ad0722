package hangman.play.ways;

import hangman.match.Plan;
import hangman.match.WayToPlay;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.store.History;
import java.util.List;

/** A person sets, and the computer, as the second side, guesses. */
public record StumpTheComputer() implements WayToPlay {
  public static Plan plan(Preferences chosen) {
    return chosen.plan(new StumpTheComputer(), sides());
  }

  public static List<String> sides() {
    return List.of(Messages.get("computer.you"), Messages.get("computer.name"));
  }

  @Override
  public String id() {
    return "COMPUTER";
  }

  @Override
  public String recordedAs() {
    return History.COMPUTER;
  }

  @Override
  public int fewestSides() {
    return 2;
  }

  @Override
  public int firstToGuess(int round, int sides) {
    return 1;
  }

  @Override
  public boolean isGuessedByComputer() {
    return true;
  }

  @Override
  public Undo undo() {
    return Undo.WITHIN_THE_ROUND;
  }
}
