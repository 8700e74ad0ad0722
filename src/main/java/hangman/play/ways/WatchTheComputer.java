package hangman.play.ways;

import hangman.game.Rules;
import hangman.match.Plan;
import hangman.match.WayToPlay;
import hangman.messages.Messages;
import java.util.List;

/** The computer guesses words that no one here set, such as a game of the arena's. */
public record WatchTheComputer() implements WayToPlay {
  public static Plan plan(Rules rules) {
    return Plan.of(new WatchTheComputer(), List.of(Messages.get("computer.name")), rules, false);
  }

  @Override
  public String id() {
    return "WATCHED";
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
