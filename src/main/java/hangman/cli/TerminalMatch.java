package hangman.cli;

import hangman.game.Outcome;
import hangman.match.Event;
import hangman.match.Goal;
import hangman.match.MatchEngine;
import hangman.match.MatchState;
import hangman.text.MatchWording;
import hangman.text.Messages;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Plays a match's rounds in the terminal, one after another. */
final class TerminalMatch {
  private final Terminal terminal;
  private final Dialogue dialogue;
  private final MatchEngine engine;

  TerminalMatch(Terminal terminal, Dialogue dialogue, MatchEngine engine) {
    this.terminal = terminal;
    this.dialogue = dialogue;
    this.engine = engine;
    engine.addPropertyChangeListener(
        event -> {
          if (event.getNewValue() instanceof Outcome outcome) {
            dialogue.report(outcome, engine.round().orElseThrow());
          }
        });
  }

  /**
   * Plays until the match reaches its goal, or, if it is endless, until the player has had enough.
   *
   * @param secrets asks for the secret of a round that nothing has opened
   * @param afterRound sees the match each time that a round has ended
   */
  void play(Supplier<Event.Opening> secrets, Consumer<MatchState> afterRound) {
    do {
      if (engine.state().length() > 1) {
        dialogue.remark(MatchWording.progress(engine.state()));
      }
      if (engine.state().phase() == MatchState.Phase.SETTING) {
        engine.open(secrets.get());
      }
      dialogue.introduce(engine.state());
      while (engine.state().phase() == MatchState.Phase.GUESSING) {
        dialogue.takeTurn(engine, engine.round().orElseThrow());
      }
      afterRound.accept(engine.state());
      dialogue.finish(engine.round().orElseThrow());
    } while (movesOn());
  }

  private boolean movesOn() {
    MatchState state = engine.state();
    if (state.plan().goal().equals(Goal.ENDLESS)) {
      if (state.completed() > 0) {
        dialogue.remark(MatchWording.score(state));
      }
      if (!wantsAnother()) {
        return false;
      }
    }
    engine.next();
    return engine.state().phase() != MatchState.Phase.FINISHED;
  }

  /** The game is complete, so the end of input is only a no. */
  private boolean wantsAnother() {
    while (true) {
      terminal.say(Messages.get("cli.askAnother"));
      Optional<Boolean> answer =
          Answers.yesOrNo(terminal.read().map(LineReader.Line::text).orElse(""));
      if (answer.isPresent()) {
        return answer.get();
      }
    }
  }
}
