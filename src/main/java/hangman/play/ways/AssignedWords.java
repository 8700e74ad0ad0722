package hangman.play.ways;

import hangman.match.Event;
import hangman.match.MatchState;
import hangman.match.WayToPlay;
import hangman.match.WordSupply;

/** A pupil plays set words in a set order. It stays out of the history, which many may share. */
public record AssignedWords() implements WayToPlay {

  @Override
  public String id() {
    return "ASSIGNED";
  }

  @Override
  public Event deal(MatchState match, WordSupply supply) {
    return WordSupply.inOrder(match);
  }

  @Override
  public boolean letsPlayerChoosePicture() {
    return false;
  }
}
