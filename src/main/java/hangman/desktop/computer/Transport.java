package hangman.desktop.computer;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.game.InHead;
import hangman.match.MatchEngine;
import hangman.text.Messages;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JSlider;
import javax.swing.Timer;

/** Step back, step, and auto-play at a chosen speed. */
final class Transport extends EngineView {
  private static final int SLOWEST_MILLIS = 4000;
  private static final double SPEED_UP = 0.55;

  private final JButton back = Ui.button("computer.back", this::stepBack);
  private final JButton step;
  private final JButton auto = Ui.button("computer.auto", this::toggle);
  private final JSlider speed = Ui.named(new JSlider(0, 5, 2), "computer.speed");
  private final Timer timer = new Timer(SLOWEST_MILLIS, null);
  private int movesShown;

  Transport(MatchEngine match) {
    super(match);
    step = Ui.primaryButton("computer.step", match::step);
    timer.addActionListener(event -> match.step());
    timer.setInitialDelay(0);
    speed.setOpaque(false);
    speed.setToolTipText(Messages.get("computer.speed"));
    speed.addChangeListener(event -> pace());
    pace();
    setLayout(Ui.grid("insets 0, gap 2, hidemode 3"));
    add(back);
    add(step);
    add(auto, "w 104::");
    add(speed, "w 40:100:100");
  }

  private void pace() {
    timer.setDelay((int) (SLOWEST_MILLIS * Math.pow(SPEED_UP, speed.getValue())));
  }

  private void stepBack() {
    setPlaying(false);
    match.undo();
  }

  private void toggle() {
    setPlaying(!timer.isRunning());
  }

  private void setPlaying(boolean playing) {
    if (playing) {
      timer.start();
    } else {
      timer.stop();
    }
    auto.setText(Messages.get(playing ? "computer.pause" : "computer.auto"));
  }

  @Override
  protected void render(GameState state) {
    boolean over = state.round().isOver();
    boolean typed = !(state.round().setter() instanceof InHead);
    back.setText(Messages.get(typed ? "computer.back" : "computer.undo"));
    back.setEnabled(match.canUndo());
    step.setEnabled(!over);
    auto.setEnabled(!over);
    List.of(step, auto, speed).forEach(control -> control.setVisible(typed));
    int moves = state.board().moves().size();
    if (over || moves < movesShown) {
      setPlaying(false);
    }
    movesShown = moves;
  }

  @Override
  public void removeNotify() {
    setPlaying(false);
    super.removeNotify();
  }
}
