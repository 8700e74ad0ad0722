package hangman.desktop.board;

import hangman.desktop.kit.App;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.desktop.picture.PictureView;
import hangman.engine.GameState;
import hangman.text.Messages;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The page on which every kind of round is played. A screen adds its own toolbar and buttons. */
public final class RoundPanel extends EngineView implements Screen.Page {
  private final Note clue = new Note("clue", 2, SwingConstants.CENTER, "lead");
  private final PuzzleView puzzle;
  private final GuessBar bar;
  private boolean over;

  public RoundPanel(App app, JComponent toolbar, Runnable nextRound) {
    super(app);
    puzzle = new PuzzleView(app);
    bar = new GuessBar(app, nextRound);
    setLayout(Ui.grid("insets 8 16 2 16, wrap, gap 0 8, fill", "[fill]", "[][grow, fill][][]"));
    add(toolbar, "wmin 0");
    add(stage(), "hmin 0, wmin 0");
    add(new KeyboardView(app), "wmin 0");
    add(bar, "wmin 0");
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

  public GuessBar bar() {
    return bar;
  }

  @Override
  public void focusFirst() {
    (over ? bar.nextButton() : puzzle).requestFocusInWindow();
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
      bar.focusField();
    }
  }

  @Override
  protected void render(GameState state) {
    String text = state.round().clue();
    clue.setText(text.isEmpty() ? "" : Messages.get("round.clue", text));
    clue.setVisible(!text.isEmpty());
    if (over != state.round().isOver()) {
      over = !over;
      // The controls that hold the focus are about to be swapped for others.
      puzzle.requestFocusInWindow();
    }
  }
}
