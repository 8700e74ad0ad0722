package hangman.desktop.stats;

import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.solo.Library;
import hangman.store.History;
import hangman.store.Statistics;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableModel;

/** Rounds, wins and streaks for each mode and list, and the way to practise missed words. */
public final class StatisticsScreen extends Screen {
  private final DefaultTableModel rows = Tables.rows("stats.columns");
  private final Note summary = new Note("stats.summary", 1, SwingConstants.LEADING, "muted");
  private final History history;
  private final Background disk;
  private final JButton practise;
  private Background.Job loading = Background.Job.NONE;

  private record Figures(List<Statistics> statistics, int missed) {}

  public StatisticsScreen(History history, Background disk, Consumer<String> play) {
    this.history = history;
    this.disk = disk;
    practise = Ui.primaryButton("stats.practise", () -> play.accept(Library.MISSED));
    practise.setEnabled(false);
    JTable table = Tables.table("stats.table", rows);
    Tables.weigh(table, 5, 6, 3, 2, 3, 3, 4, 2);
    JPanel page = Ui.page("stats.title", "[][grow, fill][]");
    page.add(Tables.scrolling(table));
    page.add(summary, "split, growx");
    page.add(practise, "growx 0");
    show(Ui.inset(page));
  }

  @Override
  public void enter() {

    loading =
        disk.run(() -> new Figures(history.statistics(), history.missed().size()), this::fill);
  }

  @Override
  public void leave() {
    loading.drop();
  }

  private void fill(Figures figures) {
    rows.setRowCount(0);
    for (Statistics each : figures.statistics) {
      boolean known =
          List.of(History.SOLO, History.EVIL, History.FRIENDS, History.CLASS, History.COMPUTER)
              .contains(each.mode());
      rows.addRow(
          new String[] {
            known ? Messages.get("stats.mode." + each.mode()) : each.mode(),
            each.pack().isEmpty() ? Messages.get("stats.typed") : Wording.nameOfList(each.pack()),
            Messages.number(each.rounds()),
            Messages.number(each.wins()),
            Messages.percent((double) each.wins() / each.rounds(), 0),
            Messages.number(each.streak()),
            Messages.number(each.bestStreak()),
            Messages.number(each.hints())
          });
    }
    practise.setEnabled(figures.missed > 0);
    summary.setText(
        figures.statistics.isEmpty()
            ? Messages.get("stats.none")
            : Messages.count("stats.missed", figures.missed));
  }
}
