package hangman.desktop.computer;

import hangman.desktop.board.RoundPanel;
import hangman.desktop.board.ScoreView;
import hangman.desktop.board.SecretForm;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Round;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.text.Messages;
import java.util.List;
import java.util.Map;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A person sets the secret and watches the computer guess it. */
public final class ComputerScreen extends Screen {
  private static final int FEW_WORDS = 10_000;

  private Map.@Nullable Entry<Alphabet, Knowledge> known;
  private Background.Job counting = Background.Job.NONE;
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
    round.onEnding(
        state ->
            app.record(
                "computer",
                "",
                state.round(),
                !state.round().isWon() || state.isSolvedByOnlooker()));
    show(form);
  }

  /** The guesser's data loads while the secret is being typed. */
  @Override
  public void enter() {
    super.enter();
    known = null;
    Knowledge loading = knowledgeOf(app.preferences().alphabet());
    Strategy strategy = guesser.value();
    app.thinking().run(() -> loading.loaded(strategy));
  }

  private Knowledge knowledgeOf(Alphabet alphabet) {
    if (known == null || !known.getKey().equals(alphabet)) {
      known =
          Map.entry(
              alphabet, Knowledge.bundled(alphabet, () -> app.library().wordsIn(alphabet.tag())));
    }
    return known.getValue();
  }

  private void sayIfLittleIsKnown(Knowledge knowledge, Alphabet alphabet) {
    round.setCaption("");
    counting.drop();
    if (!alphabet.equals(Alphabets.ENGLISH)) {
      counting =
          app.disk()
              .run(
                  () -> knowledge.dictionary().size(),
                  size ->
                      round.setCaption(
                          size < FEW_WORDS
                              ? Messages.get(
                                  size == 0 ? "computer.noWords" : "computer.fewWords",
                                  alphabet.name(),
                                  Messages.number(size))
                              : ""));
    }
  }

  /** Sets the computer to guess a round that has not begun. */
  public void watch(Round secret) {
    app.engine().state().ifPresent(state -> score = state.score());
    Knowledge knowledge = knowledgeOf(secret.board().alphabet());
    sayIfLittleIsKnown(knowledge, secret.board().alphabet());
    app.engine().play(GameState.of(secret, score, knowledge.guesser(guesser.value())));
    show(round);
  }

  private void askForSecret() {
    app.engine().state().ifPresent(state -> score = state.score());
    app.engine().clear();
    show(form);
  }
}
