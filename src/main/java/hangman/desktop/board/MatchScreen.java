package hangman.desktop.board;

import hangman.desktop.kit.Screen;
import hangman.match.MatchEngine;
import hangman.play.CurrentMatch;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The screen of a place: it shows whichever page suits its current match. */
public abstract class MatchScreen extends Screen {
  private final CurrentMatch currentMatch;
  private @Nullable RoundPanel board;

  protected MatchScreen(CurrentMatch currentMatch) {
    this.currentMatch = currentMatch;
    currentMatch.watch(this::follow);
  }

  /** Shows the page for the match as it is now, or for there being none. */
  protected abstract void follow();

  protected abstract RoundPanel newBoard(MatchEngine match);

  /** The page on which a match's rounds are played. */
  protected final RoundPanel boardOf(MatchEngine match) {
    if (board == null || board.match() != match) {
      board = newBoard(match);
    }
    return board;
  }

  /** The match that the menus act on. */
  protected Optional<MatchEngine> match() {
    return currentMatch.match();
  }

  @Override
  public void enter() {
    follow();
  }

  @Override
  public final void undo() {
    match().ifPresent(MatchEngine::undo);
  }

  @Override
  public final void redo() {
    match().ifPresent(MatchEngine::redo);
  }

  @Override
  public final void hint() {
    match().ifPresent(MatchEngine::hint);
  }
}
