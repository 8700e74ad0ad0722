package hangman.desktop.arena;

import static java.util.Objects.requireNonNull;

import hangman.arena.Rate;
import hangman.arena.Results;
import hangman.desktop.chart.Chart;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.players.Strategy;
import java.util.List;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A contest's table and chart, and the words that the selected guesser lost. */
final class Standings extends JPanel {
  final Chart chart = Ui.named(new Chart(Messages.get("arena.chart")), "arena.chart");
  private final DefaultTableModel rows = Tables.rows("arena.table.columns");
  private final JTable table = Tables.table("arena.table", rows);
  private final JScrollPane tablePane = Tables.scrolling(table);
  private final LostWords lost;

  private final ArenaScreen.Replayer replayer;
  private @Nullable Contest contest;

  Standings(Preferences preferences, ArenaScreen.Replayer replayer) {
    super(
        Ui.grid(
            "insets 0, fill, gap 10 6",
            "[0:0, grow 76, fill][0:0, grow 24, fill]",
            "[][grow, fill]"));
    chart.allowZoom(1.15);
    chart.show(RatePlot.of(Map.of()));
    preferences.watch(Setting.PROJECTOR, this::listLost);
    preferences.watch(Setting.HIDE_WORDS, this::listLost);
    lost = new LostWords(preferences, this::replay);
    this.replayer = replayer;
    setOpaque(false);
    Tables.weigh(table, 8, 7, 8, 14, 7);
    table.getSelectionModel().addListSelectionListener(event -> listLost());
    add(tablePane, tableCell(3));
    add(chart, "cell 0 1, hmin 0");
    add(lost, "cell 1 0 1 2, growy, hmin 0");
  }

  void show(Contest shown) {
    boolean fresh = !shown.equals(contest);
    contest = shown;
    fill(rows, shown.results().values().stream().map(Standings::cellsOf).toList());
    if (fresh) {
      int count = rows.getRowCount();
      table.setRowSelectionInterval(count - 1, count - 1);
      ((MigLayout) getLayout()).setComponentConstraints(tablePane, tableCell(count));
      revalidate();
    }
    listLost();
    chart.show(RatePlot.of(shown.results()));
  }

  /** Changes a table cell by cell, which keeps its selection. */
  static void fill(DefaultTableModel rows, List<List<String>> cells) {
    rows.setRowCount(cells.size());
    for (int row = 0; row < cells.size(); row++) {
      for (int column = 0; column < rows.getColumnCount(); column++) {
        rows.setValueAt(cells.get(row).get(column), row, column);
      }
    }
  }

  /** The table is as tall as its rows, and gives way to the chart in a small window. */
  private static String tableCell(int guessers) {
    return "cell 0 0, h min(" + (40 + 28 * guessers) + ", 48%)!";
  }

  private static List<String> cellsOf(Results results) {
    Rate rate = results.rate();
    if (rate.games() == 0) {
      return List.of(results.name(), "", "", "", "");
    }
    return List.of(
        results.name(),
        Messages.number(rate.games()),
        Messages.percent(rate.share(), 1),
        Messages.get(
            "arena.interval", Messages.percent(rate.low(), 1), Messages.percent(rate.high(), 1)),
        Messages.decimal(results.meanMisses(), 2));
  }

  private Strategy selected(Contest shown) {
    return List.copyOf(shown.results().keySet())
        .get(Math.max(0, Math.min(table.getSelectedRow(), shown.results().size() - 1)));
  }

  private void listLost() {
    if (contest != null) {
      Results results = requireNonNull(contest.results().get(selected(contest)));
      lost.show(contest, results.name(), results.lost());
    }
  }

  private void replay(int game) {
    if (contest != null) {
      replayer.replay(contest.arena(), game, selected(contest), contest.knowledge());
    }
  }
}
