package hangman.desktop.arena;

import com.formdev.flatlaf.FlatLaf;
import hangman.arena.Results;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.messages.Messages;
import hangman.players.Strategy;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws win rate by word length. It is the only class that loads the chart library. */
final class RateChart {
  /** Each guesser keeps its colour and its marker from run to run. */
  private record SeriesStyle(int light, int dark, Marker marker) {}

  private RateChart() {}

  private static SeriesStyle lookOf(Strategy strategy) {
    return switch (strategy) {
      case RANDOM -> new SeriesStyle(0x6B7280, 0xA9AEBD, SeriesMarkers.CROSS);
      case MORSE -> new SeriesStyle(0xC2410C, 0xFFA066, SeriesMarkers.TRIANGLE_DOWN);
      case GREEDY -> new SeriesStyle(0x15803D, 0x7FE0A6, SeriesMarkers.SQUARE);
      case PLANNER -> new SeriesStyle(0xA21CAF, 0xF0A0F5, SeriesMarkers.DIAMOND);
      case SPELLER -> new SeriesStyle(0x9A7400, 0xF5D565, SeriesMarkers.TRIANGLE_UP);
      case EXPERT -> new SeriesStyle(0x3450C8, 0x93A8FF, SeriesMarkers.CIRCLE);
    };
  }

  /** The chart as an image, {@code scale} pixels to each of its own; empty before any game ends. */
  static Optional<BufferedImage> draw(Contest contest, Dimension size, double scale, Font font) {
    XYChart chart = new XYChart(size.width, size.height);
    contest.results().forEach((strategy, results) -> addLine(chart, strategy, results));
    if (chart.getSeriesMap().isEmpty() || size.width < 120 || size.height < 100) {
      return Optional.empty();
    }
    chart.setXAxisTitle(Messages.get("arena.chart.x"));
    chart.setYAxisTitle(Messages.get("arena.chart.y"));
    style(chart.getStyler(), font);
    BufferedImage image =
        new BufferedImage(
            (int) (size.width * scale), (int) (size.height * scale), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = Pen.smooth(image.getGraphics());
    g.scale(scale, scale);
    chart.paint(g, size.width, size.height);
    g.dispose();
    return Optional.of(image);
  }

  private static void addLine(XYChart chart, Strategy strategy, Results results) {
    List<Integer> lengths =
        IntStream.rangeClosed(1, Results.LONGEST)
            .filter(length -> results.rate(length).games() > 0)
            .boxed()
            .toList();
    if (!lengths.isEmpty()) {
      SeriesStyle look = lookOf(strategy);
      Color color = new Color(FlatLaf.isLafDark() ? look.dark : look.light);
      XYSeries line =
          chart.addSeries(
              strategy.id(),
              lengths,
              lengths.stream().map(length -> results.rate(length).share() * 100).toList());
      line.setMarker(look.marker)
          .setMarkerColor(color)
          .setLineStyle(SeriesLines.SOLID)
          .setLineColor(color);
    }
  }

  private static void style(XYStyler style, Font font) {
    style
        .setChartBackgroundColor(Palette.CARD.color())
        .setPlotBackgroundColor(Palette.CARD.color());
    style.setLegendBackgroundColor(Palette.CARD.color()).setLegendBorderColor(Palette.CARD.color());
    style.setChartFontColor(Palette.INK.color()).setPlotBorderVisible(false).setChartPadding(4);
    style.setLegendPosition(Styler.LegendPosition.OutsideE).setLegendFont(font).setLegendPadding(4);
    style.setAxisTickLabelsColor(Palette.MUTED.color()).setAxisTickMarksColor(Palette.LINE.color());
    style.setPlotGridLinesColor(Palette.LINE.color()).setPlotGridVerticalLinesVisible(false);
    style.setAxisTitleFont(font).setAxisTickLabelsFont(font).setYAxisMin(0.0).setYAxisMax(100.0);
    style.setXAxisTickMarkSpacingHint(40).setYAxisTickMarkSpacingHint(32);
    style.setxAxisTickLabelsFormattingFunction(
        x -> x % 1 != 0 ? " " : x.intValue() + (x == Results.LONGEST ? "+" : ""));
    style.setyAxisTickLabelsFormattingFunction(y -> y.intValue() + "%");
  }
}
