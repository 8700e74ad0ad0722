package hangman.desktop.stats;

import hangman.desktop.chart.Plot;
import hangman.desktop.kit.Palette;
import hangman.messages.Messages;
import hangman.store.PlayedRound;
import hangman.store.progress.ExpertComparison;
import hangman.store.progress.Figures;
import hangman.store.progress.Trend;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Turns figures into what the charts show. */
final class Plots {
  private Plots() {}

  static Plot spread(Figures figures) {
    List<Plot.Point> bars = new ArrayList<>();
    for (int misses = 0; misses < Figures.MANY_MISSES; misses++) {
      bars.add(wins(Messages.number(misses), figures.winsByMisses().get(misses)));
    }
    int many = figures.winsByMisses().get(Figures.MANY_MISSES);
    if (many > 0) {
      bars.add(wins(Messages.get("stats.spread.many", Figures.MANY_MISSES), many));
    }
    bars.add(bar("stats.spread.lost", figures.own().rounds() - figures.own().wins(), Palette.MISS));
    return Plot.bars(
        Plot.PlotStyle.COUNTS,
        Messages.get("stats.axis.misses"),
        Messages.get("stats.axis.rounds"),
        bars);
  }

  private static Plot.Point wins(String misses, int count) {
    String spoken = Messages.get("stats.spread.spoken", misses, Messages.number(count));
    return new Plot.Point(misses, count, Palette.ACCENT, spoken);
  }

  private static Plot.Point bar(String key, int count, Palette color) {
    String spoken = Messages.get(key + ".spoken", Messages.number(count));
    return new Plot.Point(Messages.get(key), count, color, spoken);
  }

  static Plot rival(ExpertComparison.Comparison comparison) {
    return Plot.bars(
        Plot.PlotStyle.COUNTS,
        Messages.get("stats.axis.fewer"),
        Messages.get("stats.axis.words"),
        List.of(
            bar("stats.rival.you", comparison.ahead(), Palette.ACCENT),
            bar("stats.rival.level", comparison.level(), Palette.ACCENT_PALE),
            bar("stats.rival.it", comparison.behind(), Palette.SIDE_2)));
  }

  static Plot recent(Figures figures) {
    List<Plot.Point> bars = new ArrayList<>();
    int before = figures.own().rounds() - figures.recent().size();
    for (PlayedRound round : figures.recent()) {
      String number = Messages.number(before + bars.size() + 1L);
      String key = round.won() ? "stats.recent.won" : "stats.recent.lost";
      bars.add(
          new Plot.Point(
              number,
              Math.max(0, round.misses()),
              round.won() ? Palette.ACCENT : Palette.MISS,
              Messages.get(key, number, round.misses())));
    }
    return Plot.bars(
        Plot.PlotStyle.ROUNDS,
        Messages.get("stats.axis.round"),
        Messages.get("stats.axis.misses"),
        bars);
  }

  static Plot trend(Trend trend) {
    List<Plot.Point> points = new ArrayList<>();
    for (Trend.Period period : trend.periods()) {
      String label = labelOf(period.start(), trend.unit());
      double rate = period.score().winRate();
      String spoken = Messages.get("stats.spoken", label, Messages.percent(rate, 0));
      points.add(new Plot.Point(label, rate, Palette.ACCENT, spoken));
    }
    return new Plot(
        Plot.PlotStyle.RATES,
        Messages.get("stats.axis." + trend.unit().name()),
        Messages.get("stats.axis.won"),
        1,
        List.of(new Plot.Series("", Plot.DOT, points)));
  }

  private static String labelOf(LocalDate day, Trend.Unit unit) {
    String month = Messages.get("stats.months").split(",", -1)[day.getMonthValue() - 1];
    return unit == Trend.Unit.MONTH
        ? Messages.get("stats.month", month, day.getYear())
        : Messages.get("stats.day", day.getDayOfMonth(), month);
  }
}
