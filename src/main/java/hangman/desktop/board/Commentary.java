package hangman.desktop.board;

import hangman.desktop.kit.App;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.game.Board;
import hangman.game.InHead;
import hangman.game.Outcome;
import hangman.players.EvilSetter;
import hangman.players.Thought;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.StringJoiner;
import javax.swing.SwingConstants;

/** Says what the last guess did and lists the misses; before any guess, says how to play. */
final class Commentary extends EngineView {
  private final Note message = new Note("message", 2, SwingConstants.CENTER, "heading");
  private final Note misses = new Note("misses", 1, SwingConstants.CENTER, "muted");

  Commentary(App app) {
    super(app);
    setLayout(Ui.grid("insets 0, wrap, gap 0, fillx", "[fill]"));
    add(message);
    add(misses);
  }

  @Override
  protected void render(GameState state) {
    Board board = state.board();
    Outcome outcome = state.outcome();
    Thought thought = state.thought();
    if (state.round().setter() instanceof InHead head && !state.round().isWon()) {
      message.show(
          state.round().isOver()
              ? Wording.verdict(head, board)
              : thought == null
                  ? Messages.get("thinking.busy")
                  : Messages.get("head.question", board.alphabet().capital(thought.letter())),
          Palette.INK);
    } else if (state.round().isOver()) {
      boolean won = state.round().isWon();
      message.show(Wording.ending(state), won ? Palette.HIT : Palette.MISS);
    } else if (outcome == null) {
      String key = state.computer() == null ? "round.howTo" : "round.howToWatch";
      message.show(
          Messages.get(key, Messages.count("round.misses", board.livesLeft())), Palette.MUTED);
    } else if (!(outcome instanceof Outcome.Rejected)) {
      message.show(Wording.of(outcome, board), colorOf(outcome));
    }
    StringJoiner letters = new StringJoiner(" ");
    for (int letter : board.misses()) {
      letters.add(board.alphabet().capital(letter));
    }
    StringJoiner line = new StringJoiner("  ·  ");
    if (letters.length() > 0) {
      line.add(Messages.get("round.missList", letters));
    }
    if (state.round().setter() instanceof EvilSetter evil && !state.round().isWon()) {
      line.add(Messages.count("evil.left", evil.wordsLeft(board)));
    }
    misses.setText(line.toString());
  }

  private static Palette colorOf(Outcome outcome) {
    if (outcome instanceof Outcome.Hit) {
      return Palette.HIT;
    }
    return outcome instanceof Outcome.Miss || outcome instanceof Outcome.WrongAnswer
        ? Palette.MISS
        : Palette.INK;
  }
}
