package hangman.desktop.board;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.desktop.picture.PictureView;
import hangman.engine.GameState;
import hangman.game.Clue;
import hangman.game.Outcome;
import hangman.game.Secret;
import hangman.text.Messages;
import hangman.text.Wording;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import org.jspecify.annotations.Nullable;

/** The page on which every kind of round is played. A screen adds its own toolbar and buttons. */
public final class RoundPanel extends EngineView implements Screen.Page {
  private final Note clue = new Note("clue", 2, SwingConstants.CENTER, "lead");
  private final PuzzleView puzzle;
  private final GuessBar bar;
  private final JPanel side = new JPanel(new BorderLayout());
  private Runnable enterAction;
  private Consumer<GameState> ending = state -> {};
  private String caption = "";
  private boolean over;

  public RoundPanel(App app, JComponent toolbar, Runnable nextRound) {
    super(app);
    puzzle = new PuzzleView(app);
    bar = new GuessBar(app, nextRound);
    enterAction = bar::focusField;
    JPanel table = Ui.panel("insets 0, wrap, gap 0 8, fill", "[fill]", "[grow, fill][][]");
    table.add(stage(), "hmin 0, wmin 0");
    table.add(new KeyboardView(app), "wmin 0");
    table.add(bar, "wmin 0");
    side.setOpaque(false);
    side.setVisible(false);
    setLayout(Ui.grid("insets 8 16 2 16, gap 0 8, fill, hidemode 3", "[fill]", "[][grow, fill]"));
    add(toolbar, "wmin 0, wrap");
    add(table, "w 0:0, growx 70, hmin 0, split 2");
    add(side, "w 0:0, growx 31, hmin 0, gapleft 12, gapbottom 12");
    TypedLetters.install(this, this::typed);
    Ui.bind(puzzle, WHEN_FOCUSED, KeyEvent.VK_ENTER, this::enter);
    Ui.bind(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, KeyEvent.VK_ESCAPE, this::focusFirst);
  }

  private JPanel stage() {
    JPanel drawing = Ui.panel("insets 0, wrap, gap 4, fill", "[fill]", "[grow, fill][]");
    drawing.add(new PictureView(app), "hmin 0");
    drawing.add(new LivesView(app), "h 46!");
    JPanel words = Ui.panel("insets 0, wrap, gap 4, fill, hidemode 3", "[fill]", "");
    words.add(clue);
    words.add(puzzle, "hmin 0, growy, pushy");
    words.add(new Commentary(app));
    JPanel stage = Ui.panel("insets 0, gap 14, fill, hidemode 3, nogrid", "", "[fill]");
    stage.add(drawing, "w 0:0, growx 30, growy");
    stage.add(words, "w 0:0, growx 70, growy, gapleft 12");
    return stage;
  }

  /** Runs {@code action} whenever a guess ends the round. */
  public void onEnding(Consumer<GameState> action) {
    ending = action;
  }

  @Override
  protected void react(Outcome outcome, GameState state) {
    announce(Wording.announcement(outcome, state));
    if (state.round().isOver()) {
      ending.accept(state);
    }
  }

  /** Swing has no live regions; screen readers do speak a change to the focused control. */
  private void announce(String text) {
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    puzzle.getAccessibleContext().setAccessibleDescription(null);
    puzzle.getAccessibleContext().setAccessibleDescription(text);
    if (focused != null && focused != puzzle) {
      focused
          .getAccessibleContext()
          .firePropertyChange(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY, null, text);
    }
  }

  /** Hands the focus back to the puzzle when a drop-down closes, so that Enter means play again. */
  public void takeFocusAfter(Choice<?> choice) {
    choice.addPopupMenuListener(
        new PopupMenuListener() {
          @Override
          public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
            puzzle.requestFocusInWindow();
          }

          @Override
          public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

          @Override
          public void popupMenuCanceled(PopupMenuEvent event) {}
        });
  }

  /** Adds Hint and Give up, for a round that the computer set. */
  public void offerHints() {
    bar.put(
        Ui.button("round.hint", app.engine()::hint),
        state -> !state.round().isOver() && state.round().setter() instanceof Secret);
    offerGivingUp();
  }

  public void offerGivingUp() {
    bar.put(Ui.button("round.giveUp", app.engine()::giveUp), state -> !state.round().isOver());
  }

  /** Shows a line above the puzzle for as long as no clue does. */
  public void setCaption(String text) {
    caption = text;
    app.engine().state().ifPresent(this::render);
  }

  /** Shows a panel beside the game, or none. */
  public void setSide(@Nullable JComponent panel) {
    side.removeAll();
    if (panel != null) {
      side.add(panel);
    }
    side.setVisible(panel != null);
    revalidate();
  }

  /** What Enter does on the puzzle during a round, in place of moving to the field. */
  public void onEnter(Runnable action) {
    enterAction = action;
  }

  /** What Space does on the puzzle, unless slots are being marked. */
  public void onSpace(Runnable action) {
    Ui.bind(puzzle, WHEN_FOCUSED, KeyEvent.VK_SPACE, () -> puzzle.markOr(action));
  }

  public GuessBar bar() {
    return bar;
  }

  @Override
  public void focusFirst() {
    puzzle.requestFocusInWindow();
  }

  private void typed(String letter) {
    if (app.engine().state().filter(state -> state.computer() == null).isPresent()) {
      app.engine().guess(letter);
    }
  }

  private void enter() {
    if (over) {
      bar.nextButton().doClick(0);
    } else {
      enterAction.run();
    }
  }

  @Override
  protected void render(GameState state) {
    Clue given = state.round().clue();
    String text = state.round().isOver() ? given.text() : given.shown();
    clue.show(
        text.isEmpty() ? caption : Messages.get("round.clue", text),
        text.isEmpty() ? Palette.MUTED : Palette.INK);
    clue.setVisible(!clue.getText().isEmpty());
    if (over != state.round().isOver()) {
      over = !over;
      // The controls that hold the focus are about to be swapped for others.
      puzzle.requestFocusInWindow();
    }
  }
}
