package hangman.desktop.computer;

import hangman.desktop.board.Form;
import hangman.desktop.board.RoundPanel;
import hangman.desktop.board.ScoreView;
import hangman.desktop.board.SecretFields;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.InHead;
import hangman.game.Round;
import hangman.players.Guesser;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The demonstration: a person sets the secret, and watches the computer think its way to it. */
public final class ComputerScreen extends Screen {
  private static final int FEW_WORDS = 10_000;

  private final Form secretForm;
  private final Form lengthsForm;
  private final Choice<Strategy> guesser = guesserChoice("computer.switch");
  private final RoundPanel round;
  private final Transport transport;
  private Score score = Score.duel(Messages.get("computer.you"), Messages.get("computer.name"));
  private Map.@Nullable Entry<Alphabet, Knowledge> bundled;
  private Knowledge knowledge = Knowledge.bundled(Alphabets.ENGLISH);
  private Background.Job counting = Background.Job.NONE;
  private boolean counted;

  public ComputerScreen(App app) {
    super(app);
    secretForm = new Form(app, "computer.howTo");
    secretForm.setTitle(Messages.get("computer.title"));
    SecretFields fields = new SecretFields(app, secretForm);
    secretForm.addRow(guesserChoice("computer.guesser"));
    lengthsForm = LengthsForm.of(app, this::watch, () -> show(secretForm));
    lengthsForm.addRow(guesserChoice("computer.guesser"));
    fields.addStart("computer.start", this::watch);
    secretForm.addButton("computer.inHead", () -> show(lengthsForm));
    JPanel toolbar = Ui.panel("insets 0, fillx, gap 4", "[][]push[]", "");
    transport = new Transport(app);
    toolbar.add(transport);
    toolbar.add(guesser.onChoice(strategy -> switchGuesser()));
    toolbar.add(new ScoreView(app), "wmin 0");
    round = new RoundPanel(app, toolbar, this::askAgain);
    round.setSide(new ThinkingPanel(app));
    round.takeFocusAfter(guesser);
    round.onEnding(
        state -> {
          if (!(state.round().setter() instanceof InHead)) {
            count(state);
          }
        });
    round.onSpace(app.engine()::step);
    round.onEnter(inHeadOr(app.engine()::step, round.bar()::focusField));
    round
        .bar()
        .put(
            new HeadControls(app, round.bar()),
            state -> state.round().setter() instanceof InHead && !state.round().isWon());
    round.bar().put(Ui.button("computer.stop", this::askAgain), state -> !state.round().isOver());
    show(secretForm);
  }

  private Choice<Strategy> guesserChoice(String key) {
    return new Choice<>(key, List.of(Strategy.values()), Strategy::id)
        .boundTo(app.preferences(), Setting.GUESSER);
  }

  private Runnable inHeadOr(Runnable inHead, Runnable typed) {
    return () ->
        (app.engine().state().filter(state -> state.round().setter() instanceof InHead).isPresent()
                ? inHead
                : typed)
            .run();
  }

  /** The guesser's data loads while the secret is being typed. */
  @Override
  public void enter() {
    super.enter();
    bundled = null;
    Knowledge loading = bundledFor(app.preferences().alphabet());
    Strategy strategy = guesser.value();
    app.thinking().run(() -> loading.loaded(strategy));
  }

  private Knowledge bundledFor(Alphabet alphabet) {
    if (bundled == null || !bundled.getKey().equals(alphabet)) {
      bundled =
          Map.entry(
              alphabet, Knowledge.bundled(alphabet, () -> app.library().wordsIn(alphabet.tag())));
    }
    return bundled.getValue();
  }

  /** Sets the computer to guess a round that has not begun. */
  public void watch(Round secret) {
    countWordInHead();
    counted = false;
    knowledge = bundledFor(secret.board().alphabet());
    app.engine().play(GameState.of(secret, score, knowledge.guesser(guesser.value())));
    sayIfLittleIsKnown(secret.board().alphabet());
    show(round);
  }

  /** Shows a game from the arena again, letter for letter. It counts for nothing. */
  public void replay(Round secret, Strategy strategy, Knowledge known, SplittableRandom chance) {
    countWordInHead();
    counted = true;
    knowledge = known;
    app.preferences().setForThisRun(Setting.GUESSER, strategy);
    app.engine().replay(GameState.of(secret, Score.NONE, known.guesser(strategy)), chance);
    counting.drop();
    round.setCaption(Messages.get("computer.replay"));
    show(round);
  }

  /**
   * A typed secret starts again, for a fair comparison; marks made by hand are too dear to lose.
   */
  private void switchGuesser() {
    app.engine()
        .state()
        .ifPresent(
            state -> {
              Guesser other = knowledge.guesser(guesser.value());
              boolean carryOn = state.round().setter() instanceof InHead && !state.round().isOver();
              app.engine()
                  .play(
                      carryOn
                          ? state.guessedBy(other)
                          : GameState.of(
                              state.round().restarted(), state.opening().score(), other));
            });
  }

  private void sayIfLittleIsKnown(Alphabet alphabet) {
    round.setCaption("");
    counting.drop();
    if (!alphabet.equals(Alphabets.ENGLISH)) {
      Knowledge known = knowledge;
      counting =
          app.disk()
              .run(
                  () -> known.dictionary().size(),
                  size -> round.setCaption(captionFor(alphabet, size)));
    }
  }

  private static String captionFor(Alphabet alphabet, int words) {
    return words >= FEW_WORDS
        ? ""
        : Messages.get(
            words == 0 ? "computer.noWords" : "computer.fewWords",
            alphabet.name(),
            Messages.number(words));
  }

  /** Only a secret's first ending counts, however often it is stepped through again. */
  private void count(GameState end) {
    if (!counted) {
      counted = true;
      score = end.score();
      app.record("computer", "", end.round(), !end.round().isWon() || end.isSolvedByOnlooker());
    }
  }

  /** A word in the head counts only when it is left, since until then a slip may come to light. */
  private void countWordInHead() {
    app.engine()
        .state()
        .filter(state -> state.round().isOver() && state.round().setter() instanceof InHead)
        .filter(
            state ->
                state
                    .round()
                    .answer()
                    .map(word -> InHead.slips(state.board(), word).isEmpty())
                    .orElse(true))
        .ifPresent(this::count);
  }

  private void askAgain() {
    countWordInHead();
    inHeadOr(() -> show(lengthsForm), () -> show(secretForm)).run();
    app.engine().clear();
  }

  @Override
  public void undo() {
    transport.stepBack();
  }
}
