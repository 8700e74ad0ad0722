package hangman.desktop.computer;

import hangman.desktop.board.GuessBar;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.LiveRound;
import hangman.game.Alphabet;
import hangman.game.InHead;
import hangman.game.Outcome;
import hangman.game.Refusal;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.match.MatchEngine;
import hangman.messages.Messages;
import hangman.players.Thought;
import hangman.text.Wording;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/**
 * The controls for a word kept in the head: confirming the marks, and telling the word after a
 * loss.
 */
final class HeadControls extends EngineView {
  private final JButton confirm;
  private final JTextField word = Ui.field(new JTextField(), "head.word");
  private final JButton check = Ui.button("head.check", this::check);
  private final GuessBar bar;

  HeadControls(MatchEngine match, GuessBar bar) {
    super(match);
    this.bar = bar;
    confirm = Ui.primaryButton("head.confirm", match::step);
    word.addActionListener(event -> check());
    setLayout(Ui.grid("insets 0, gap 6, hidemode 3"));
    add(confirm, "w 180::");
    add(word, "w 80:200:200");
    add(check);
  }

  @Override
  protected void render(LiveRound state) {
    if (!(state.round().setter() instanceof InHead head)) {
      return;
    }
    Thought thought = state.thought();
    boolean over = state.round().isOver();
    confirm.setVisible(!over);
    word.setVisible(over);
    check.setVisible(over);
    if (thought != null) {
      String letter = state.board().alphabet().capital(thought.letter());
      confirm.setText(
          Messages.get(
              head.marked().isEmpty() ? "head.none" : "head.done", letter, head.marked().size()));
      word.setText("");
    }
  }

  @Override
  protected void react(Outcome outcome, LiveRound state) {
    if (state.round().isOver()) {
      // After the round's page has taken the focus for the puzzle.
      SwingUtilities.invokeLater(word::requestFocusInWindow);
    }
  }

  private void check() {
    LiveRound state = match.round().orElseThrow();
    Alphabet alphabet = state.board().alphabet();
    Optional<Refusal> refusal = Secret.check(word.getText(), alphabet, Rules.STANDARD);
    if (refusal.isPresent()) {
      bar.explain(Wording.of(refusal.get()));
      return;
    }
    ((InHead) state.round().setter())
        .fitting(word.getText(), alphabet)
        .ifPresentOrElse(match::name, () -> bar.explain(Messages.get("head.wrongShape")));
  }
}
