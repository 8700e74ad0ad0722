package hangman.desktop;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JFrame;
import javax.swing.Timer;

/** Scales the whole interface with the window, so that a large screen has no dead areas. */
final class Zoom {
  /** The window size at which the interface is drawn at its natural size. */
  static final Dimension NATURAL = new Dimension(960, 640);

  private static final float STEP = 0.125f;
  private static final int SETTLE_MILLIS = 120;

  private final JFrame window;

  Zoom(JFrame window) {
    this.window = window;
    Timer settled = new Timer(SETTLE_MILLIS, event -> fit());
    settled.setRepeats(false);
    window.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            settled.restart();
          }
        });
  }

  /** How much larger than standard the system's own font makes everything. */
  static float systemScale() {
    return UIScale.getUserScaleFactor() / UIScale.getZoomFactor();
  }

  void fit() {
    float room =
        Math.min(
                (float) window.getWidth() / NATURAL.width,
                (float) window.getHeight() / NATURAL.height)
            / systemScale();
    if (UIScale.setZoomFactor(Math.max(1, (float) Math.floor(room / STEP) * STEP))) {
      FlatLaf.updateUI();
    }
  }
}
