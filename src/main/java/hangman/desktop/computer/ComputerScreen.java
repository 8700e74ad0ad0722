package hangman.desktop.computer;

import hangman.desktop.board.RoundPanel;
import hangman.desktop.board.ScoreView;
import hangman.desktop.board.SecretForm;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Alphabet;
import hangman.game.Round;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.text.Messages;
import java.util.List;
import javax.swing.JPanel;

/** A person sets the secret and watches the computer guess it. */
public final class ComputerScreen extends Screen {
  private final Choice<Strategy> guesser =
      new Choice<>("computer.guesser", List.of(Strategy.values()), Strategy::id);
  private final SecretForm form;
  private final RoundPanel round;
  private Score score = Score.duel(Messages.get("computer.you"), Messages.get("computer.name"));

  public ComputerScreen(App app) {
    super(app);
    form = new SecretForm(app, "computer.howTo");
    form.setTitle(Messages.get("computer.title"));
    form.addRow(guesser.select(Strategy.DEFAULT));
    form.addStart("computer.start", this::watch);
    JPanel toolbar = Ui.panel("insets 0, fillx", "[]push[]", "");
    toolbar.add(new Transport(app));
    toolbar.add(new ScoreView(app));
    round = new RoundPanel(app, toolbar, this::askForSecret);
    show(form);
  }

  /** The guesser's data loads while the secret is being typed. */
  @Override
  public void enter() {
    super.enter();
    Alphabet alphabet = app.preferences().alphabet();
    Strategy strategy = guesser.value();
    app.background().run(() -> Knowledge.bundled(alphabet).loaded(strategy), loaded -> {});
  }

  /** Sets the computer to guess a round that has not begun. */
  public void watch(Round secret) {
    app.engine().state().ifPresent(state -> score = state.score());
    Knowledge knowledge = Knowledge.bundled(secret.board().alphabet());
    app.engine().play(GameState.of(secret, score, knowledge.guesser(guesser.value())));
    show(round);
  }

  private void askForSecret() {
    app.engine().state().ifPresent(state -> score = state.score());
    app.engine().clear();
    show(form);
  }
}
