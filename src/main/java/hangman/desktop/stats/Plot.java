package hangman.desktop.stats;

import hangman.desktop.kit.Palette;
import java.util.List;

/**
 * What a chart shows.
 *
 * @param top the value at the top of the upright axis, which is even so that its half is whole
 */
record Plot(PlotStyle kind, String across, String up, double top, List<Point> points) {
  enum PlotStyle {
    /** A few bars, each with its figure. */
    COUNTS,
    /** Many bars, of which the lost are crossed. */
    ROUNDS,
    /** A line of percentages. */
    RATES
  }

  /** A value that is not a number is a gap. */
  record Point(String label, double value, Palette color, String spoken) {}

  /** With a top that is a round number, and leaves room for a figure above the highest bar. */
  static Plot fitted(PlotStyle kind, String across, String up, List<Point> points) {
    double highest = points.stream().mapToDouble(Point::value).max().orElse(0);
    double half = Math.max(1, kind == PlotStyle.COUNTS ? highest * 0.6 : highest / 2);
    double step = half < 10 ? 1 : Math.pow(10, Math.floor(Math.log10(half))) / 2;
    return new Plot(kind, across, up, 2 * Math.ceil(half / step) * step, points);
  }
}
