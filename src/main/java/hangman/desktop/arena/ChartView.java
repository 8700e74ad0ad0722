package hangman.desktop.arena;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.messages.Messages;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * Shows the chart, which is drawn on a worker so that loading its library never stalls the window.
 */
final class ChartView extends JPanel {
  private static final float FONT_SIZE = 12;

  private final Background thinking;
  private @Nullable Contest contest;
  private @Nullable BufferedImage image;
  private String drawnFor = "";
  private boolean drawing;

  ChartView(Background thinking) {
    this.thinking = thinking;
    setOpaque(false);
    Ui.named(this, "arena.chart");
  }

  void show(Contest next) {
    if (!next.equals(contest)) {
      image = null;
      drawnFor = "";
    }
    contest = next;
    repaint();
  }

  /** Work for a worker: the chart at a size of its own, for saving. */
  Supplier<Optional<BufferedImage>> drawing(Contest shown, Dimension size, double scale) {
    Font font = getFont().deriveFont(FONT_SIZE);
    return () -> RateChart.draw(shown, size, scale, font);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Pen.smooth(graphics);
    if (image == null) {
      g.setFont(getFont());
      Pen.centre(
          g,
          Palette.MUTED.color(),
          Messages.get("arena.chart.empty"),
          getWidth() / 2.0,
          getHeight() / 2.0);
    } else {
      g.drawImage(image, 0, 0, getWidth(), getHeight(), null);
    }
    if (contest != null) {
      redrawIfStale(contest, g.getTransform().getScaleX());
    }
    g.dispose();
  }

  private void redrawIfStale(Contest shown, double deviceScale) {
    String wanted = shown.finished() + " " + getSize() + " " + FlatLaf.isLafDark();
    if (drawing || wanted.equals(drawnFor)) {
      return;
    }
    drawing = true;
    drawnFor = wanted;
    Dimension size = new Dimension(UIScale.unscale(getWidth()), UIScale.unscale(getHeight()));
    thinking.run(
        drawing(shown, size, deviceScale * UIScale.getUserScaleFactor()),
        drawn -> {
          drawing = false;
          image = shown.equals(contest) ? drawn.orElse(null) : null;
          repaint();
        });
  }
}
