package hangman.desktop.computer;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.PlaybackControls;
import hangman.engine.LiveRound;
import hangman.game.InHead;
import hangman.match.MatchEngine;
import java.awt.BorderLayout;

/** The transport for a match in which the computer guesses. */
final class MatchPlayback extends EngineView {
  private final PlaybackControls transport;

  MatchPlayback(MatchEngine match) {
    super(match);
    transport = new PlaybackControls(match::undo, match::step);
    setLayout(new BorderLayout());
    add(transport);
  }

  @Override
  protected void render(LiveRound state) {
    transport.setAnsweredByHand(state.round().setter() instanceof InHead);
    transport.show(state.board().moves().size(), match.canUndo(), state.round().isOver());
  }
}
