package hangman.desktop.stats;

import static java.util.stream.Collectors.joining;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.messages.Messages;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Draws a plot with its axes. Painted here, since the chart library is slow to load and large. */
final class Chart extends PaintedPanel {
  private static final float TEXT = 11;
  private static final double TEXT_ROW = 15;
  private static final double WIDEST_BAR = 44;

  private Plot plot = new Plot(Plot.PlotStyle.COUNTS, "", "", 2, List.of());

  void show(Plot next) {
    plot = next;
    changed(
        next.points().stream()
            .filter(point -> !Double.isNaN(point.value()))
            .map(Plot.Point::spoken)
            .collect(joining(" ")));
  }

  @Override
  void draw(Graphics2D g, double width, double height) {
    g.setFont(getFont().deriveFont(TEXT));
    double left = TEXT_ROW + g.getFontMetrics().stringWidth(tick(plot.top())) + 6;
    Rectangle2D area = new Rectangle2D.Double(left, 9, width - left - 2, height - 9 - 2 * TEXT_ROW);
    if (area.isEmpty()) {
      return;
    }
    drawAxes(g, area);
    drawLabels(g, area);
    if (plot.kind() == Plot.PlotStyle.RATES) {
      drawLine(g, area);
    } else {
      for (int i = 0; i < plot.points().size(); i++) {
        drawBar(g, area, i);
      }
    }
  }

  private String tick(double value) {
    return plot.kind() == Plot.PlotStyle.RATES ? Messages.percent(value, 0) : count(value);
  }

  /** Short enough to stand above a narrow bar. */
  private static String count(double value) {
    return value < 10_000
        ? Messages.number(Math.round(value))
        : Messages.get("stats.thousands", Messages.number(Math.round(value / 1000)));
  }

  private void drawAxes(Graphics2D g, Rectangle2D area) {
    for (int half = 0; half <= 2; half++) {
      double value = plot.top() * half / 2;
      double y = yOf(value, area);
      Pen.stroke(
          g,
          Palette.LINE.color(),
          half == 0 ? 1.2 : 0.6,
          Pen.lines(area.getX(), y, area.getMaxX(), y));
      double x = area.getX() - 4 - g.getFontMetrics().stringWidth(tick(value)) / 2.0;
      Pen.centre(g, Palette.MUTED.color(), tick(value), x, y);
    }
    String across = Pen.fit(g, getFont(), plot.across(), TEXT, area.getWidth());
    Pen.centre(
        g, Palette.MUTED.color(), across, area.getCenterX(), area.getMaxY() + TEXT_ROW * 1.5);
    Graphics2D turned = (Graphics2D) g.create();
    turned.translate(TEXT / 2, area.getCenterY());
    turned.rotate(-Math.PI / 2);
    String up = Pen.fit(turned, getFont(), plot.up(), TEXT, area.getHeight() + TEXT_ROW);
    Pen.centre(turned, Palette.MUTED.color(), up, 0, 0);
    turned.dispose();
  }

  /** Every bar of a few has its label; of many, as many as fit, counting back from the latest. */
  private void drawLabels(Graphics2D g, Rectangle2D area) {
    g.setFont(getFont().deriveFont(TEXT));
    int widest =
        plot.points().stream()
            .mapToInt(point -> g.getFontMetrics().stringWidth(point.label()))
            .max()
            .orElse(0);
    int every =
        plot.kind() == Plot.PlotStyle.COUNTS ? 1 : (int) Math.ceil((widest * 1.5 + 4) / step(area));
    for (int i = plot.points().size() - 1; i >= 0; i -= every) {
      String label = Pen.fit(g, getFont(), plot.points().get(i).label(), TEXT, step(area) * every);
      double reach = g.getFontMetrics().stringWidth(label) / 2.0;
      double x = Math.max(area.getX() + reach, Math.min(xOf(i, area), area.getMaxX() - reach));
      Pen.centre(g, Palette.INK.color(), label, x, area.getMaxY() + TEXT_ROW * 0.6);
    }
  }

  private void drawBar(Graphics2D g, Rectangle2D area, int index) {
    Plot.Point point = plot.points().get(index);
    double width = Math.min(WIDEST_BAR, step(area) * 0.72);
    double x = xOf(index, area);
    boolean round = plot.kind() == Plot.PlotStyle.ROUNDS;
    // A round without a miss still has a sliver, or it would look like no round.
    double tall =
        Math.max(round || point.value() > 0 ? 2.5 : 0, area.getMaxY() - yOf(point.value(), area));
    double top = area.getMaxY() - tall;
    Pen.fill(g, point.color().color(), Pen.rounded(x - width / 2, top, width, tall, 5));
    if (round && point.color() == Palette.MISS) {
      Pen.stroke(g, Palette.MISS.color(), 1.5, Pen.cross(x, top - 5, 2.5));
    } else if (!round && point.value() > 0) {
      String figure = Pen.fit(g, getFont(), count(point.value()), TEXT, step(area));
      double wide = g.getFontMetrics().stringWidth(figure) + 2;
      Pen.fill(g, Palette.CARD.color(), Pen.rounded(x - wide / 2, top - 13, wide, 12, 0));
      Pen.centre(g, Palette.INK.color(), figure, x, top - 7);
    }
  }

  private void drawLine(Graphics2D g, Rectangle2D area) {
    Path2D line = new Path2D.Double();
    for (int i = 0; i < plot.points().size(); i++) {
      Plot.Point point = plot.points().get(i);
      if (!Double.isNaN(point.value())) {
        double x = xOf(i, area);
        double y = yOf(point.value(), area);
        if (line.getCurrentPoint() == null) {
          line.moveTo(x, y);
        }
        line.lineTo(x, y);
        Pen.fill(g, point.color().color(), Pen.circle(x, y, 2.8));
      }
    }
    Pen.stroke(g, Palette.ACCENT.color(), 1.8, line);
  }

  private double step(Rectangle2D area) {
    return area.getWidth() / Math.max(1, plot.points().size());
  }

  private double xOf(int index, Rectangle2D area) {
    return area.getX() + step(area) * (index + 0.5);
  }

  private double yOf(double value, Rectangle2D area) {
    return area.getMaxY() - area.getHeight() * value / plot.top();
  }
}
