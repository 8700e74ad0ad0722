package hangman.desktop.stats;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Pen;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JPanel;

/** A painted panel in logical pixels, which grow a little when there is room. */
abstract class PaintedPanel extends JPanel {
  /** The size of a card's drawing in a window of the usual size. */
  private static final double USUAL_WIDTH = 280;

  private static final double USUAL_HEIGHT = 150;
  private static final double MOST_ZOOM = 1.8;

  PaintedPanel() {
    setOpaque(false);
  }

  abstract void draw(Graphics2D g, double width, double height);

  /** Repaints, and gives screen readers what the drawing shows. */
  final void changed(String spoken) {
    getAccessibleContext().setAccessibleDescription(spoken);
    repaint();
  }

  @Override
  protected final void paintComponent(Graphics graphics) {
    double unit = UIScale.getUserScaleFactor();
    double room = Math.min(getWidth() / USUAL_WIDTH, getHeight() / USUAL_HEIGHT) / unit;
    double scale = unit * Math.max(1, Math.min(MOST_ZOOM, room));
    Graphics2D g = Pen.smooth(graphics);
    g.scale(scale, scale);
    draw(g, getWidth() / scale, getHeight() / scale);
    g.dispose();
  }
}
