package hangman.desktop.board;

import com.formdev.flatlaf.FlatClientProperties;
import hangman.desktop.kit.App;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.game.InHead;
import hangman.game.Outcome;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;

/** The guess field and the round's buttons, with mistakes explained just below. */
public final class GuessBar extends EngineView {
  private final JTextField field = Ui.field(new JTextField(), "guess.field");
  private final JButton submit = Ui.button("guess.submit", this::submit);
  private final JButton next;
  private final Note mistake = new Note("mistake", 1, SwingConstants.CENTER, "problem");
  private final JPanel row = Ui.panel("insets 0, hidemode 3, gap 6, nogrid, alignx center", "", "");
  private final Map<JComponent, Predicate<GameState>> visibility = new LinkedHashMap<>();

  GuessBar(App app, Runnable nextRound) {
    super(app);
    next = Ui.primaryButton("round.next", nextRound);
    setLayout(Ui.grid("insets 0, wrap, gap 0, fillx", "[fill]"));
    add(row);
    add(mistake);
    field.addActionListener(event -> submit());
    Predicate<GameState> typing =
        state -> !state.round().isOver() && !(state.round().setter() instanceof InHead);
    put(field, "w 100:300:300", typing);
    put(submit, "", typing);
    put(next, "", state -> state.round().isOver());
  }

  /** Adds a control that shows whenever the game is in a state that {@code when} accepts. */
  public void put(JComponent control, Predicate<GameState> when) {
    put(control, "", when);
  }

  /** Explains a mistake made in one of the bar's controls. */
  public void explain(String problem) {
    mistake.setText(problem);
  }

  private void put(JComponent control, String constraints, Predicate<GameState> when) {
    row.add(control, constraints);
    visibility.put(control, when);
  }

  public void focusField() {
    field.requestFocusInWindow();
  }

  JButton nextButton() {
    return next;
  }

  private void submit() {
    if (!field.getText().isBlank()) {
      app.engine().guess(field.getText());
    }
  }

  @Override
  protected void render(GameState state) {
    visibility.forEach((control, when) -> control.setVisible(when.test(state)));
    boolean onlooker = state.computer() != null;
    boolean solving = state.board().rules().solving();
    String hint =
        onlooker ? "guess.solve.hint" : solving ? "guess.field.hint" : "guess.letter.hint";
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Messages.get(hint));
    submit.setText(Messages.get(onlooker ? "guess.solve" : "guess.submit"));
    if (state.outcome() instanceof Outcome.Rejected rejected) {
      mistake.setText(Wording.of(rejected.refusal()));
    } else {
      mistake.setText("");
    }
    if (state.round().isOver() || (state.outcome() == null && state.thought() == null)) {
      field.setText("");
    }
  }

  /** A refused guess stays for correcting, and the computer's move leaves a half-typed one be. */
  @Override
  protected void react(Outcome outcome, GameState state) {
    if (outcome instanceof Outcome.Rejected) {
      field.selectAll();
    } else if (state.computer() == null || outcome instanceof Outcome.WrongAnswer) {
      field.setText("");
    }
  }
}
