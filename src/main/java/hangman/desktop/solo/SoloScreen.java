package hangman.desktop.solo;

import hangman.desktop.board.RoundPanel;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Dealing;
import hangman.desktop.kit.ListChoice;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Ui;
import hangman.desktop.review.ReviewPanel;
import hangman.engine.Background;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Secret;
import hangman.solo.Deal;
import hangman.solo.Level;
import hangman.solo.Library;
import hangman.text.Messages;
import hangman.words.Pack;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** One player, on words that the computer sets from a pack or list. */
public final class SoloScreen extends Screen {
  private final Choice<String> list;
  private final JLabel tally = Ui.label("", "muted");
  private final RoundPanel round;
  private Background.Job dealing = Background.Job.NONE;
  private @Nullable Deal waiting;
  private boolean needsDeal;
  private String listId = "";
  private int played;
  private int won;
  private int streak;

  /** {@code first} was dealt while the window was being built. */
  public SoloScreen(App app, Deal first) {
    super(app);
    waiting = first;
    list = ListChoice.of(app).onChoice(this::play);
    Choice<Level> level =
        new Choice<>(
                "solo.level", List.of(Level.values()), each -> Messages.get("level." + each.name()))
            .boundTo(app.preferences(), Setting.LEVEL)
            .onChoice(this::changeLevel);
    tally.setName("solo.tally");
    JPanel toolbar = Ui.panel("insets 0, fillx", "[][]push[]", "");
    toolbar.add(list, "w 120:230:230");
    toolbar.add(level, "w 90:130:130");
    toolbar.add(tally, "wmin 0");
    round = new RoundPanel(app, toolbar, this::deal);
    round.offerHints();
    ReviewPanel.offerIn(round, app);
    round.onEnding(this::finish);
    round.takeFocusAfter(list);
    round.takeFocusAfter(level);
    show(round);
  }

  @Override
  public void enter() {
    super.enter();
    if (waiting != null) {
      start(waiting);
      waiting = null;
    } else if (needsDeal || app.engine().state().filter(this::isOutdated).isPresent()) {
      deal();
    }

    ListChoice.refresh(
        app, list, List.of(Library.MISSED), () -> app.preferences().get(Setting.LIST));
  }

  /** A round not yet begun is dealt again if the rules have changed since. */
  private boolean isOutdated(GameState state) {
    return state.previous() == null && !state.board().rules().equals(app.preferences().rules());
  }

  @Override
  public void leave() {
    dealing.drop();
    super.leave();
  }

  /** Starts a round on a list, and remembers it for the next launch. */
  public void play(String id) {
    if (Library.isOfFile(id)) {
      app.preferences().setForThisRun(Setting.LIST, id);
    } else {
      app.preferences().set(Setting.LIST, id);
    }
    deal();
  }

  /**
   * A pack leaves the evil setter few words to dodge among, so that level starts on the dictionary.
   */
  private void changeLevel(Level level) {
    boolean englishPack = Pack.named(listId).filter(Pack::isEnglish).isPresent();
    play(level == Level.EVIL && englishPack ? Pack.ANY.id() : app.preferences().get(Setting.LIST));
  }

  private void deal() {
    needsDeal = true;
    dealing.drop();
    Supplier<Deal> work =
        Dealing.next(
            app, app.preferences().get(Setting.LIST), app.preferences().get(Setting.LEVEL));
    dealing = app.disk().run(work, this::start);
  }

  private void start(Deal deal) {
    needsDeal = false;
    listId = deal.listId();
    app.preferences().setForThisRun(Setting.LIST, listId);
    list.offer(listId);
    app.engine().play(GameState.of(deal.round(), Score.NONE));
    round.setCaption(Dealing.caption(deal));
  }

  private void finish(GameState state) {
    boolean win = state.round().isWon();
    played++;
    won += win ? 1 : 0;
    streak = win ? streak + 1 : 0;
    tally.setText(
        Messages.get(streak > 1 ? "solo.tally.streak" : "solo.tally", won, played, streak));
    app.record(Library.modeOf(state.round()), listId, state.round(), win);
  }

  @Override
  public void hint() {
    if (app.engine()
        .state()
        .filter(state -> state.round().setter() instanceof Secret)
        .isPresent()) {
      app.engine().hint();
    }
  }
}
