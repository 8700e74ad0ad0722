package hangman.desktop.solo;

import static java.util.Objects.requireNonNull;

import hangman.desktop.board.MoveStrip;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.game.Board;
import hangman.match.MatchEngine;
import hangman.match.Race;
import hangman.text.LectureWording;
import hangman.text.Messages;
import java.awt.BorderLayout;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The computer's game on the same word, whose letters are hidden until the person has finished. */
final class RacePanel extends EngineView {
  private static final int ROOM = 12;

  private final Note title = new Note("race.title", 2, SwingConstants.LEADING, "loud");
  private final Note mine = new Note("race.you", 1, SwingConstants.LEADING, "heading");
  private final Note theirs = new Note("race.computer", 1, SwingConstants.LEADING, "heading");
  private final MoveStrip myMoves = new MoveStrip("race.you.moves");
  private final MoveStrip theirMoves = new MoveStrip("race.computer.moves");
  private final Note progress = new Note("race.progress", 3, SwingConstants.LEADING, "muted");

  RacePanel(MatchEngine match) {
    super(match);
    JPanel card = Ui.card("insets 12 14 10 14, wrap, fillx, gap 0 4", "[fill]", "");
    card.add(title);
    card.add(mine);
    card.add(myMoves, "h 30:90:110");
    card.add(theirs, "gaptop 6");
    card.add(theirMoves, "h 30:90:110");
    card.add(progress);
    setLayout(new BorderLayout());
    add(card);
  }

  @Override
  protected void render(GameState state) {
    Race race = requireNonNull(match.state().current()).race().orElse(null);
    Board computer = race == null ? state.board().before(0) : race.computerSoFar();
    Race.Verdict verdict = race == null ? null : race.verdict().orElse(null);
    int room = Math.max(ROOM, Math.max(state.board().moves().size(), computer.moves().size()));
    title.show(
        Messages.get(verdict == null ? "race.title" : "race.title." + verdict.name()),
        verdict == Race.Verdict.WON ? Palette.HIT : Palette.INK);
    int misses = race == null ? state.board().livesLost() : race.personsMisses();
    mine.setText(Messages.get("race.you", LectureWording.misses(misses)));
    theirs.setText(Messages.get("race.computer", LectureWording.misses(computer.livesLost())));
    myMoves.show(state.board(), true, room, -1);
    theirMoves.show(computer, verdict != null, room, -1);
    progress.setText(race == null ? Messages.get("thinking.busy") : progressOf(computer));
  }

  private static String progressOf(Board computer) {
    if (computer.isOver()) {
      return Messages.get(computer.isSolved() ? "race.found" : "race.notFound");
    }
    int letters = computer.letterCount();
    return Messages.get("race.progress", letters - computer.blanks(), letters);
  }
}
