package hangman.desktop.teams;

import hangman.desktop.board.RoundPanel;
import hangman.desktop.board.ScoreView;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Dealing;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.desktop.review.ReviewPanel;
import hangman.engine.Background;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.solo.Deal;
import hangman.solo.Level;
import hangman.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;

/** Two to six teams take a word each in turn. Anything can be undone, back to the first word. */
public final class TeamsScreen extends Screen {
  private final TeamsForm setup;
  private final RoundPanel round;

  /** Every word dealt in this match; undoing keeps them, so that none is lost or shown twice. */
  private final List<Deal> deals = new ArrayList<>();

  private final Deque<GameState> finished = new ArrayDeque<>();
  private TeamsForm.Match match = new TeamsForm.Match(List.of(), "", 0);
  private Background.Job dealing = Background.Job.NONE;
  private boolean waitingForDeal;
  private int recorded;

  public TeamsScreen(App app) {
    super(app);
    setup = new TeamsForm(app, this::start);
    JPanel toolbar = Ui.panel("insets 0, fillx, gap 4", "[][grow, fill][]", "");
    toolbar.add(Ui.button("teams.undo", this::undo));
    toolbar.add(new ScoreView(app), "wmin 0");
    toolbar.add(Ui.button("teams.end", this::end));
    round = new RoundPanel(app, toolbar, this::next);
    round.offerHints();
    ReviewPanel.offerIn(round, app);
    show(setup.form);
  }

  @Override
  public void enter() {
    super.enter();
    setup.refreshLists();
  }

  @Override
  public void leave() {
    stopDealing();
    super.leave();
  }

  private void start(TeamsForm.Match chosen) {
    match = chosen;
    deals.clear();
    finished.clear();
    recorded = 0;
    playRound(0, Score.teams(chosen.names()), () -> {});
  }

  /** {@code first} runs just before the round starts, which for a new word is after it is dealt. */
  private void playRound(int number, Score score, Runnable first) {
    if (number < deals.size()) {
      first.run();
      resume(GameState.of(deals.get(number).round(), score));
    } else if (!waitingForDeal) {
      waitingForDeal = true;
      dealing =
          app.disk()
              .run(
                  Dealing.next(app, match.listId(), Level.MIXED),
                  deal -> {
                    waitingForDeal = false;
                    deals.add(deal);
                    playRound(number, score, first);
                  });
    }
  }

  private void stopDealing() {
    dealing.drop();
    waitingForDeal = false;
  }

  private void resume(GameState state) {
    app.engine().play(state);
    int teams = match.names().size();
    round.setCaption(
        Messages.get(
            "teams.caption",
            state.score().guesser(),
            finished.size() / teams + 1,
            match.rounds() / teams,
            Dealing.caption(deals.get(finished.size()))));
    show(round);
  }

  private void next() {
    GameState state = app.engine().state().orElseThrow();
    if (finished.size() + 1 < match.rounds()) {
      record(state);
      playRound(finished.size() + 1, state.score().passed(), () -> finished.push(state));
    } else {
      end();
    }
  }

  /** A round counts in the statistics when the class first moves on from it. */
  private void record(GameState state) {
    if (state.round().isOver() && recorded <= finished.size()) {
      recorded = finished.size() + 1;
      app.record(
          "teams", deals.get(finished.size()).listId(), state.round(), state.round().isWon());
    }
  }

  private void end() {
    stopDealing();
    GameState state = app.engine().state().orElseThrow();
    record(state);
    app.engine().clear();
    show(FinalResult.of(app, state.score(), () -> show(setup.form), () -> resume(state)));
  }

  @Override
  public void undo() {
    stopDealing();
    Optional<GameState> state = app.engine().state();
    if (state.isPresent() && state.get().previous() == null && !finished.isEmpty()) {
      resume(finished.pop());
    } else {
      app.engine().undo();
    }
  }

  @Override
  public void hint() {
    app.engine().hint();
  }
}
