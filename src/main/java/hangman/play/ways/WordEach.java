package hangman.play.ways;

import hangman.game.Round;
import hangman.match.MatchRound;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;

/** Teams take a word each in turn. A solved one scores its lives left, less the hints taken. */
public record WordEach() implements ClassGame {

  @Override
  public String id() {
    return "WORD_EACH";
  }

  @Override
  public Turns turns() {
    return Turns.A_WORD_EACH;
  }

  @Override
  public int points(MatchRound played, int side) {
    Round round = played.round();
    return side == played.turn() && round.isWon()
        ? Math.max(1, round.board().livesLeft() - round.clue().hints())
        : 0;
  }

  @Override
  public int fairRounds(int rounds, int sides) {
    return rounds - rounds % sides;
  }

  @Override
  public int words(Preferences chosen, int sides) {
    return chosen.get(Setting.CLASS_WORDS_EACH) * sides;
  }
}
