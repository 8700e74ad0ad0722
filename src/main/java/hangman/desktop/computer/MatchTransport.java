package hangman.desktop.computer;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Transport;
import hangman.engine.GameState;
import hangman.game.InHead;
import hangman.match.MatchEngine;
import java.awt.BorderLayout;

/** The transport for a match in which the computer guesses. */
final class MatchTransport extends EngineView {
  private final Transport transport;

  MatchTransport(MatchEngine match) {
    super(match);
    transport = new Transport(match::undo, match::step);
    setLayout(new BorderLayout());
    add(transport);
  }

  @Override
  protected void render(GameState state) {
    transport.setAnsweredByHand(state.round().setter() instanceof InHead);
    transport.show(state.board().moves().size(), match.canUndo(), state.round().isOver());
  }
}
