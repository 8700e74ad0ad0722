package hangman.desktop.kit;

import hangman.messages.Messages;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.Timer;

/** Step back, step, and auto-play at a chosen speed. */
public final class PlaybackControls extends JPanel {
  private static final int SLOWEST_MILLIS = 4000;
  private static final double SPEED_UP = 0.55;

  private final JButton back;
  private final JButton step;
  private final JButton auto = Ui.button("computer.auto", this::toggle);
  private final JSlider speed = Ui.named(new JSlider(0, 5, 2), "computer.speed");
  private final Timer timer = new Timer(SLOWEST_MILLIS, null);
  private int movesShown;

  public PlaybackControls(Runnable backwards, Runnable forwards) {
    back =
        Ui.button(
            "computer.back",
            () -> {
              setPlaying(false);
              backwards.run();
            });
    step = Ui.primaryButton("computer.step", forwards);
    timer.addActionListener(event -> forwards.run());
    timer.setInitialDelay(0);
    speed.setOpaque(false);
    speed.setToolTipText(Messages.get("computer.speed"));
    speed.addChangeListener(event -> pace());
    pace();
    setOpaque(false);
    setLayout(Ui.grid("insets 0, gap 2, hidemode 3"));
    add(back);
    add(step);
    add(auto, "w 104::");
    add(speed, "w 30:100:100");
  }

  private void pace() {
    timer.setDelay((int) (SLOWEST_MILLIS * Math.pow(SPEED_UP, speed.getValue())));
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

  /** Auto-play stops at the end, and when moves are taken back. */
  public void show(int moves, boolean canGoBack, boolean over) {
    back.setEnabled(canGoBack);
    step.setEnabled(!over);
    auto.setEnabled(!over);
    if (over || moves < movesShown) {
      setPlaying(false);
    }
    movesShown = moves;
  }

  /** Where a person answers each guess, there is nothing to step, and only their mark to undo. */
  public void setAnsweredByHand(boolean byHand) {
    back.setText(Messages.get(byHand ? "computer.undo" : "computer.back"));
    List.of(step, auto, speed).forEach(control -> control.setVisible(!byHand));
  }

  @Override
  public void removeNotify() {
    setPlaying(false);
    super.removeNotify();
  }
}
