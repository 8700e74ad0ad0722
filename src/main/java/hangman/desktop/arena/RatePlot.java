package hangman.desktop.arena;

import hangman.arena.Rate;
import hangman.arena.Results;
import hangman.desktop.chart.Plot;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.messages.Messages;
import hangman.players.Strategy;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns a contest into a line for each guesser: its win rate by word length. */
final class RatePlot {
  /** Each guesser keeps its colour and its marker from run to run. */
  private record SeriesStyle(Palette color, Shape marker) {}

  private RatePlot() {}

  private static SeriesStyle styleOf(Strategy strategy) {
    return switch (strategy) {
      case RANDOM -> new SeriesStyle(Palette.MUTED, Pen.cross(0, 0, 3));
      case MORSE -> new SeriesStyle(Palette.SIDE_2, Pen.lines(-3, -2, 3, -2, 0, 3, -3, -2));
      case GREEDY -> new SeriesStyle(Palette.SIDE_3, Pen.rounded(-2.5, -2.5, 5, 5, 0));
      case PLANNER -> new SeriesStyle(Palette.SIDE_4, Pen.lines(-3, 0, 0, -3, 3, 0, 0, 3, -3, 0));
      case SPELLER -> new SeriesStyle(Palette.SIDE_5, Pen.lines(-3, 2, 3, 2, 0, -3, -3, 2));
      case EXPERT -> new SeriesStyle(Palette.SIDE_1, Plot.DOT);
    };
  }

  static Plot of(Map<Strategy, Results> results) {
    IntSummaryStatistics played =
        IntStream.rangeClosed(1, Results.LONGEST)
            .filter(
                length -> results.values().stream().anyMatch(each -> each.rate(length).games() > 0))
            .summaryStatistics();
    List<Plot.Series> lines = new ArrayList<>();
    if (played.getCount() > 0) {
      results.forEach((strategy, games) -> lines.add(lineOf(strategy, games, played)));
    }
    return new Plot(
        Plot.PlotStyle.RATES,
        Messages.get("arena.chart.x"),
        Messages.get("arena.chart.y"),
        1,
        lines);
  }

  private static Plot.Series lineOf(
      Strategy strategy, Results games, IntSummaryStatistics lengths) {
    SeriesStyle style = styleOf(strategy);
    List<Plot.Point> points = new ArrayList<>();
    for (int length = lengths.getMin(); length <= lengths.getMax(); length++) {
      Rate rate = games.rate(length);
      String label = length + (length == Results.LONGEST ? "+" : "");
      double share = rate.games() == 0 ? Double.NaN : rate.share();
      String spoken =
          Messages.get("stats.spoken", strategy.id() + " " + label, Messages.percent(share, 0));
      points.add(new Plot.Point(label, share, style.color, spoken));
    }
    return new Plot.Series(strategy.id(), style.marker, points);
  }
}
