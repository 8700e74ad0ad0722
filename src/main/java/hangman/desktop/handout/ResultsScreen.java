package hangman.desktop.handout;

import hangman.desktop.board.Form;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Exports;
import hangman.desktop.kit.FileChoice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.desktop.print.PrintPreview;
import hangman.desktop.print.ReportPages;
import hangman.engine.Background;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.school.Report;
import hangman.school.ReportCsv;
import hangman.school.ResultsReader;
import hangman.text.HandoutWording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import javax.swing.table.DefaultTableModel;

/** An assignment's results, read again every few seconds for as long as they are on show. */
public final class ResultsScreen extends Screen {
  private static final int REFRESH_MILLIS = 2000;

  private final Preferences preferences;
  private final Background thinking;
  private final Exports exports;
  private final Supplier<PrintPreview> makePreview;
  private final ResultsReader reader = new ResultsReader();
  private final Timer refresh = new Timer(REFRESH_MILLIS, event -> read());
  private final Choice<String> choice = new Choice<>("report.choice", List.of(), name -> name);
  private final Note summary =
      new Note("report.summary", 2, SwingConstants.LEADING, "strong").inMiddle();
  private final Note detail = new Note("report.detail", 2, SwingConstants.LEADING, "");
  private final ResultsGrid grid = new ResultsGrid(this::showDetail);
  private final DefaultTableModel ranking = Tables.rows("report.words.columns");
  private final JTextArea notes = Ui.named(new JTextArea(), "report.notes");
  private final JScrollPane notesPane = Tables.scrolling(notes);
  private final List<JButton> needMissed;
  private final JComponent page;
  private final Form empty;
  private Background.Job reading = Background.Job.NONE;
  private List<Path> places = List.of();
  private String followed = "";
  private List<Report> reports = List.of();
  private boolean printing;

  /** {@code play} and {@code assign} each take up a report's most missed words. */
  public ResultsScreen(
      Preferences preferences,
      Background thinking,
      Exports exports,
      Supplier<PrintPreview> makePreview,
      Consumer<Report> play,
      Consumer<Report> assign) {
    this.preferences = preferences;
    this.thinking = thinking;
    this.exports = exports;
    this.makePreview = makePreview;
    refresh.setRepeats(false);
    empty = new Form(preferences, "report.howTo");
    empty.setTitle(Messages.get("section.RESULTS"));
    empty.addButton("report.open", this::chooseFolder);
    notes.setEditable(false);
    notes.setLineWrap(true);
    notes.setWrapStyleWord(true);
    needMissed =
        List.of(
            Ui.primaryButton("report.play", () -> play.accept(report())),
            Ui.button("report.assign", () -> assign.accept(report())));
    page = layOut();
    choice.onChoice(title -> fill());
    preferences.watch(Setting.PROJECTOR, this::fill);
    preferences.watch(Setting.HIDE_WORDS, this::fill);
    show(empty);
  }

  private JComponent layOut() {
    JTable words = Ui.styled(Tables.table("report.words", ranking), "tight");
    Tables.weigh(words, 6, 5);
    JPanel side = Ui.panel("insets 0, wrap, fill, gap 0 6, hidemode 3", "[fill]", "");
    side.add(Tables.scrolling(words), "growy 200, pushy 200");
    side.add(notesPane, "growy 100, pushy 100");
    JPanel card = Ui.card("insets 8 14 10 14, wrap, fill, gap 6 4", "[fill]", "[][grow, fill][][]");
    card.add(choice, "split, growx 0, w 100:230:230");
    card.add(summary, "growx, gapleft 8");
    card.add(Ui.styled(Ui.button("report.open", this::chooseFolder), "quiet"), "growx 0, wrap");
    card.add(grid, "split 2, w 0:0, growx 72");
    card.add(side, "w 0:0, growx 28");
    card.add(detail);
    card.add(needMissed.get(0), "split, growx 0");
    card.add(needMissed.get(1), "growx 0");
    card.add(Ui.button("report.csv", this::saveCsv), "growx 0, gapleft 6:push");
    card.add(Ui.button("print.open", this::preview), "growx 0");
    return Ui.inset(card);
  }

  @Override
  public void enter() {
    String folder = preferences.get(Setting.RESULTS_FOLDER);
    if (!folder.equals(followed)) {
      followed = folder;
      places = FileChoice.pathOf(folder).stream().toList();
    }
    read();
  }

  @Override
  public void leave() {
    refresh.stop();
    reading.drop();
  }

  private void chooseFolder() {
    FileChoice.folder(component(), "report.open.title").ifPresent(this::openFolder);
  }

  public void openFolder(Path folder) {
    followed = folder.toAbsolutePath().toString();
    preferences.set(Setting.RESULTS_FOLDER, followed);
    places = List.of(folder);
    printing = false;
    read();
  }

  /** Files that were handed in join those on show. */
  public void add(List<Path> files) {
    places = Stream.concat(places.stream(), files.stream()).distinct().toList();
    printing = false;
    read();
  }

  private void read() {
    leave();
    List<Path> from = places;
    if (!from.isEmpty()) {
      reading = thinking.run(() -> reader.read(from), this::show);
    }
  }

  private void show(ResultsReader.Findings found) {
    refresh.restart();
    List<String> said = new ArrayList<>();
    found.missing().forEach(place -> said.add(Messages.get("report.unreachable", place)));
    if (!found.reports().equals(reports)) {
      List<String> titles = found.reports().stream().map(Report::title).toList();
      reports = found.reports();
      if (!titles.isEmpty() && !choice.values().equals(titles)) {
        // The latest assignment is shown, unless the teacher is looking at another.
        String shown = choice.getItemCount() == 0 ? "" : choice.value();
        choice.setValues(titles);
        choice.select(titles.get(titles.size() - 1)).select(shown);
      }
      fill();
    }
    if (reports.isEmpty()) {
      empty.setLead(
          Messages.get("report.none", places.get(0)) + "\n" + Messages.get("report.howTo"));
    }
    reports.forEach(report -> said.addAll(HandoutWording.otherAttempts(report)));
    found.passedOver().forEach(fault -> said.add(HandoutWording.passedOver(fault)));
    empty.setProblem(said.isEmpty() ? "" : said.get(0));
    showNotes(String.join("\n\n", said));
    if (!printing) {
      show(reports.isEmpty() ? empty : page);
    }
  }

  private void showNotes(String text) {
    notesPane.setVisible(!text.isEmpty());
    if (!text.equals(notes.getText())) {
      notes.setText(text);
      notes.setCaretPosition(0);
      page.revalidate();
    }
  }

  private Report report() {
    return reports.get(choice.getSelectedIndex());
  }

  private void fill() {
    if (reports.isEmpty()) {
      return;
    }
    Report report = report();
    UnaryOperator<String> cover = word -> preferences.hidesWords() ? Tables.COVER : word;
    List<Report.WordFigures> tallies = report.ranking();
    summary.setText(HandoutWording.summary(report));
    ranking.setRowCount(0);
    for (Report.WordFigures tally : tallies) {
      ranking.addRow(
          new String[] {
            cover.apply(report.entry(tally).word()),
            Messages.get("report.share", tally.lost(), tally.played())
          });
    }
    showDetail("");
    grid.show(report, tallies, cover);
    needMissed.forEach(button -> button.setEnabled(tallies.get(0).lost() > 0));
  }

  private void showDetail(String text) {
    boolean shown = !text.isEmpty() && !preferences.hidesWords();
    detail.show(
        shown ? text : Messages.get("report.legend") + "\n" + Messages.get("report.select"),
        shown ? Palette.INK : Palette.MUTED);
  }

  private void saveCsv() {
    Report report = report();
    exports.save(
        page,
        "report.csv.title",
        report.title() + ".csv",
        file -> ReportCsv.write(file, List.of(report)));
  }

  private void preview() {
    Report report = report();
    PrintPreview preview = makePreview.get();
    preview.show(report.title(), paper -> ReportPages.of(report, paper));
    JPanel sheet = Ui.panel("insets 0, fill", "[][grow, fill]", "[fill]");
    sheet.add(
        Ui.button(
            "print.close",
            () -> {
              printing = false;
              show(page);
            }),
        "growy 0, aligny top");
    sheet.add(preview, "wmin 0, hmin 0");
    printing = true;
    show(Ui.inset(sheet));
  }
}
