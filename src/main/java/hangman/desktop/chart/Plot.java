package hangman.desktop.chart;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import java.awt.Shape;
import java.util.List;

/**
 * What a chart shows.
 *
 * @param top the value at the top of the upright axis, which is even so that its half is whole
 * @param series all with the same labels; only rates come in more than one
 */
public record Plot(PlotStyle kind, String across, String up, double top, List<Series> series) {
  public static final Shape DOT = Pen.circle(0, 0, 2.4);

  /** How the values are drawn. */
  public enum PlotStyle {
    /** A few bars, each with its figure. */
    COUNTS,
    /** Counts on a logarithmic scale, without axes. */
    FUNNEL,
    /** Many bars, of which the lost are crossed. */
    ROUNDS,
    /** Lines of percentages. */
    RATES
  }

  /** A value that is not a number is a gap. */
  public record Point(String label, double value, Palette color, String spoken) {}

  /** One with a name is listed in the legend. Its marker tells it apart without colour. */
  public record Series(String name, Shape marker, List<Point> points) {}

  /** With a top that is a round number, and leaves room for a figure above the highest bar. */
  public static Plot bars(PlotStyle kind, String across, String up, List<Point> points) {
    double highest = points.stream().mapToDouble(Point::value).max().orElse(0);
    double half = Math.max(1, kind == PlotStyle.COUNTS ? highest * 0.6 : highest / 2);
    double step = half < 10 ? 1 : Math.pow(10, Math.floor(Math.log10(half))) / 2;
    return new Plot(
        kind, across, up, 2 * Math.ceil(half / step) * step, List.of(new Series("", DOT, points)));
  }

  List<Point> points() {
    return series.isEmpty() ? List.of() : series.get(0).points();
  }
}
