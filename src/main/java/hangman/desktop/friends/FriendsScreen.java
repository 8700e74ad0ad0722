package hangman.desktop.friends;

import hangman.desktop.board.Form;
import hangman.desktop.board.RoundPanel;
import hangman.desktop.board.ScoreView;
import hangman.desktop.board.SecretFields;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.desktop.review.ReviewPanel;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Round;
import hangman.text.Messages;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JTextField;

/** Two people at one keyboard, who take turns to set and to guess. */
public final class FriendsScreen extends Screen {
  private final JTextField first = Ui.field(new JTextField(), "friends.first");
  private final JTextField second = Ui.field(new JTextField(), "friends.second");
  private final Form form;
  private final JButton start;
  private final RoundPanel round;
  private Score score = Score.duel(Ui.textOrPlaceholder(first), Ui.textOrPlaceholder(second));

  /** {@code handToComputer} takes a round that the computer is to guess instead. */
  public FriendsScreen(App app, Consumer<Round> handToComputer) {
    super(app);
    form = new Form(app, "friends.howTo");
    SecretFields fields = new SecretFields(app, form);
    form.addRow("friends.names", 2, List.of(first, second));
    start = fields.addStart("friends.start", this::play);
    fields.addStart("friends.computer", handToComputer);
    round = new RoundPanel(app, new ScoreView(app), this::swapRoles);
    round.offerGivingUp();
    ReviewPanel.offerIn(round, app);
    round.onEnding(state -> app.record("friends", "", state.round(), state.round().isWon()));
    Ui.onEdit(first, this::showNames);
    Ui.onEdit(second, this::showNames);
    showNames();
    show(form);
  }

  private void showNames() {
    score = score.renamed(List.of(Ui.textOrPlaceholder(first), Ui.textOrPlaceholder(second)));
    form.setTitle(Messages.get("friends.title", score.setter()));
    start.setText(Messages.get("friends.start.named", score.guesser()));
  }

  private void play(Round secret) {
    app.engine().play(GameState.of(secret, score));
    show(round);
  }

  private void swapRoles() {
    app.engine().state().ifPresent(state -> score = state.score().passed());
    app.engine().clear();
    showNames();
    show(form);
  }
}
