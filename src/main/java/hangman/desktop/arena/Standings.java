package hangman.desktop.arena;

import static java.util.Objects.requireNonNull;

import hangman.arena.Arena;
import hangman.arena.Rate;
import hangman.arena.Results;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.match.Event;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.players.Strategy;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A contest's table and chart, and the words that the selected guesser lost. */
final class Standings extends JPanel {
  private final DefaultTableModel rows = Tables.rows("arena.table.columns");
  private final JTable table = Tables.table("arena.table", rows);
  private final JScrollPane tablePane = Tables.scrolling(table);
  private final LostWords lost;
  private final ChartView chart;
  private final ArenaScreen.Replayer replayer;
  private @Nullable Contest contest;

  Standings(Preferences preferences, ChartView chart, ArenaScreen.Replayer replayer) {
    super(
        Ui.grid(
            "insets 0, fill, gap 10 6",
            "[0:0, grow 76, fill][0:0, grow 24, fill]",
            "[][grow, fill]"));
    this.chart = chart;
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
    rows.setRowCount(shown.results().size());
    int row = 0;
    for (Results results : shown.results().values()) {
      List<String> cells = cellsOf(results);
      for (int column = 0; column < cells.size(); column++) {
        rows.setValueAt(cells.get(column), row, column);
      }
      row++;
    }
    if (fresh) {
      table.setRowSelectionInterval(row - 1, row - 1);
      ((MigLayout) getLayout()).setComponentConstraints(tablePane, tableCell(row));
      revalidate();
    }
    listLost();
    chart.show(shown);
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

  private Optional<Strategy> selected() {
    return contest == null
        ? Optional.empty()
        : contest.results().keySet().stream().skip(Math.max(0, table.getSelectedRow())).findFirst();
  }

  private void listLost() {
    Optional<Strategy> strategy = selected();
    if (contest == null || strategy.isEmpty()) {
      return;
    }
    Results results = requireNonNull(contest.results().get(strategy.get()));
    lost.show(contest, results.name(), results.lost());
  }

  private void replay(int game) {
    if (contest != null) {
      Arena arena = contest.arena();
      Event.Typed secret = new Event.Typed(arena.alphabet(), arena.secret(game).text(), "");
      replayer.replay(
          secret, arena.rules(), selected().orElseThrow(), contest.knowledge(), arena.random(game));
    }
  }
}
