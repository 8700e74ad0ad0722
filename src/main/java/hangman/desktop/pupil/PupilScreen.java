package hangman.desktop.pupil;

import hangman.desktop.board.Announcer;
import hangman.desktop.board.Form;
import hangman.desktop.board.RoundPanel;
import hangman.desktop.kit.Exports;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.match.MatchEngine;
import hangman.match.MatchLog;
import hangman.match.MatchServices;
import hangman.match.MatchState;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.school.Assignment;
import hangman.school.AssignmentFile;
import hangman.school.Attempt;
import hangman.school.Pupil;
import hangman.school.PupilMachine;
import hangman.school.ResultFile;
import hangman.school.SavedAttempt;
import hangman.text.HandoutWording;
import hangman.text.SpokenWording;
import hangman.words.Entry;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableModel;

/** Takes one pupil after another through an assignment. */
final class PupilScreen extends Screen {
  private final Preferences preferences;
  private final Background disk;
  private final Exports exports;
  private final Path home;
  private final Assignment assignment;
  private final Path results;
  private final Consumer<String> showName;
  private final Form nameForm;
  private final JTextField name = Ui.field(new JTextField(), "pupil.name");
  private final Note handIn =
      new Note("pupil.handIn", 2, SwingConstants.LEADING, "problem").inMiddle();
  private boolean starting;

  PupilScreen(
      Preferences preferences,
      Background disk,
      Exports exports,
      Path home,
      AssignmentFile.Opened opened,
      Consumer<String> showName) {
    this.preferences = preferences;
    this.disk = disk;
    this.exports = exports;
    this.home = home;
    this.showName = showName;
    assignment = opened.assignment();
    results = opened.results();
    nameForm = new Form(preferences, "");
    nameForm.setTitle(assignment.terms().title());
    nameForm.setLead(Messages.get("pupil.howTo", Messages.number(assignment.words().size())));
    nameForm.addRow(name);
    nameForm.addButton("pupil.start", this::start);
    askName();
  }

  private void askName() {
    starting = false;
    name.setText("");
    nameForm.setProblem("");
    showName.accept("");
    handIn.setText("");
    handIn.setVisible(false);
    show(nameForm);
  }

  private void start() {
    Pupil pupil = Pupil.named(name.getText()).orElse(null);
    if (pupil == null) {
      nameForm.setProblem(
          name.getText().isBlank() ? Messages.get("pupil.emptyName") : HandoutWording.badName());
    } else if (!starting) {
      starting = true;
      disk.run(
          () ->
              new SavedAttempt(
                  assignment, pupil, results, PupilMachine.withHome(home), InstantSource.system()),
          this::play);
    }
  }

  private void play(SavedAttempt savedAttempt) {
    MatchEngine match = new MatchEngine(savedAttempt.log(), MatchServices.forChosenWords());
    showName.accept(match.state().banked().get(0).name());
    match.addPropertyChangeListener(
        event -> {
          if (event.getNewValue() instanceof MatchState state) {
            disk.run(() -> savedAttempt.keep(state), saved -> showSaved(saved, state));
          }
        });
    match.begin();
    if (match.round().isPresent()) {
      JPanel header = Ui.panel("insets 0, wrap, fillx, gap 0 2, hidemode 3", "[fill]", "");
      header.add(new ProgressView(match));
      header.add(handIn);
      show(board(match, header));
    }
  }

  private RoundPanel board(MatchEngine match, JComponent header) {
    RoundPanel board = new RoundPanel(match, preferences, match::next);
    board.setHeader(header);
    board.offerHints();
    board.offerGivingUp("round.giveUp");
    return board;
  }

  private void showSaved(SavedAttempt.Receipt saved, MatchState state) {
    String warning = HandoutWording.warning(saved);
    if (!warning.equals(handIn.getText())) {
      Announcer.say(handIn, warning);
    }
    handIn.setText(warning);
    handIn.setVisible(!handIn.getText().isEmpty());
    if (state.phase() == MatchState.Phase.FINISHED) {
      showEnd(saved);
    }
  }

  private void showEnd(SavedAttempt.Receipt saved) {
    List<Entry> toPractise = saved.attempt().toPractise();
    JPanel card =
        Ui.card("insets 14 22 14 22, wrap, fill, gap 6 8", "[fill]", "[][grow, fill][][]");
    Note score = new Note("pupil.score", 1, SwingConstants.CENTER, "huge");
    score.setText(HandoutWording.score(saved.attempt()));
    card.add(score);
    card.add(toPractise.isEmpty() ? wellDone() : wordsOf(toPractise));
    String warning = HandoutWording.warning(saved);
    Note where =
        new Note("pupil.where", 2, SwingConstants.CENTER, warning.isEmpty() ? "muted" : "problem");
    where.setText(warning.isEmpty() ? Messages.get("pupil.saved.short") : warning);
    card.add(where);
    JPanel buttons = Ui.panel("insets 0, alignx center", "", "");
    JButton practise =
        Ui.primaryButton(
            toPractise.isEmpty() ? "pupil.practise.all" : "pupil.practise",
            () -> practise(toPractise.isEmpty() ? assignment.words() : toPractise, saved));
    buttons.add(practise);
    buttons.add(Ui.button("pupil.copy", () -> saveCopy(saved.attempt(), where)));
    buttons.add(Ui.button("pupil.another", this::askName));
    card.add(buttons, "wmin 0");
    Announcer.say(
        card, SpokenWording.sentences(score.getText(), spoken(toPractise), where.getText()));
    show(Ui.inset(card));
    practise.requestFocusInWindow();
  }

  private static String spoken(List<Entry> toPractise) {
    return toPractise.isEmpty()
        ? Messages.get("pupil.practise.none")
        : Messages.get(
            "spoken.practise", String.join(", ", toPractise.stream().map(Entry::word).toList()));
  }

  private static JComponent wellDone() {
    Note note = new Note("pupil.practise.none", 1, SwingConstants.CENTER, "title");
    note.show(Messages.get("pupil.practise.none"), Palette.HIT);
    return note;
  }

  private static JComponent wordsOf(List<Entry> entries) {
    DefaultTableModel rows = Tables.rows("pupil.practise.columns");
    entries.forEach(entry -> rows.addRow(new String[] {entry.word(), entry.clue()}));
    return Tables.scrolling(Tables.large("pupil.practise.words", rows, 2, 4));
  }

  /** For a memory stick, or the school's own site. */
  private void saveCopy(Attempt attempt, Note where) {
    exports.save(
        component(),
        "pupil.copy.title",
        attempt.pupil().name() + ResultFile.EXTENSION,
        file -> ResultFile.save(attempt, file),
        file -> tell(where, Messages.get("file.saved", file), Palette.HIT),
        failure -> tell(where, failure, Palette.MISS));
  }

  private static void tell(Note note, String text, Palette color) {
    note.show(text, color);
    Announcer.say(note, text);
  }

  private void practise(List<Entry> words, SavedAttempt.Receipt saved) {
    MatchEngine match =
        new MatchEngine(
            new MatchLog(assignment.plan(saved.attempt().pupil(), words)),
            MatchServices.forChosenWords());
    match.addPropertyChangeListener(
        event -> {
          if (match.state().phase() == MatchState.Phase.FINISHED) {
            showEnd(saved);
          }
        });
    match.begin();
    JPanel header = Ui.panel("insets 0, fillx", "[][grow, fill][]", "");
    header.add(Ui.label(Messages.get("pupil.practising"), "muted"), "wmin 0, gapright 16");
    header.add(new ProgressView(match));
    header.add(Ui.styled(Ui.button("pupil.practise.stop", match::finish), "quiet"));
    Announcer.say(header, Messages.get("pupil.practising"));
    show(board(match, header));
  }
}
