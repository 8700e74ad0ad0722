package hangman.desktop.computer;

import hangman.desktop.kit.App;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.text.Messages;
import javax.swing.JButton;
import javax.swing.Timer;

/** Step, auto-play and pause. */
final class Transport extends EngineView {
  private static final int PAUSE_MILLIS = 1200;

  private final JButton step;
  private final JButton auto = Ui.button("computer.auto", this::toggle);
  private final Timer timer = new Timer(PAUSE_MILLIS, null);

  Transport(App app) {
    super(app);
    step = Ui.primaryButton("computer.step", app.engine()::step);
    timer.addActionListener(event -> app.engine().step());
    timer.setInitialDelay(0);
    setLayout(Ui.grid("insets 0, gap 4"));
    add(step);
    add(auto, "w 104::");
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
    step.setEnabled(!over);
    auto.setEnabled(!over);
    if (over) {
      setPlaying(false);
    }
  }

  @Override
  public void removeNotify() {
    setPlaying(false);
    super.removeNotify();
  }
}
