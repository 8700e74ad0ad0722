package hangman.desktop.lists;

import hangman.desktop.board.Announcer;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.desktop.kit.Workers;
import hangman.engine.Background;
import hangman.game.Alphabets;
import hangman.game.Characters;
import hangman.messages.Messages;
import hangman.play.OwnLists;
import hangman.play.TextSearch;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.solo.Library;
import hangman.store.DraftFile;
import hangman.store.SavedList;
import hangman.text.Wording;
import hangman.words.Entry;
import hangman.words.ListReport;
import hangman.words.ListSource;
import hangman.words.PackedEntries;
import java.awt.BorderLayout;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.Timer;

/**
 * Previews a list that is being imported, or edits one. Until it is saved, it is kept as a draft.
 */
final class ListEditor extends JPanel implements Screen.Page {
  /** A long list is not written out again at every key. */
  private static final int DRAFT_MILLIS = 500;

  private final OwnLists lists;
  private final Supplier<DraftFile> drafts;
  private final Background thinking;
  private final Workers disk;
  private final ListsScreen screen;
  private final JTextField name = Ui.field(new JTextField(), "editor.name");
  private final Choice<String> language =
      new Choice<>(
          "editor.language",
          Stream.concat(Stream.of(""), Alphabets.tags().stream()).toList(),
          tag -> tag.isEmpty() ? Messages.get("editor.ownLetters") : Wording.language(tag));
  private final JTextField find = Ui.field(new JTextField(), "editor.find");
  private final JButton swap = Ui.styled(Ui.button("editor.swap", this::swap), "quiet");
  private final JButton play = Ui.primaryButton("editor.play", () -> save(true));
  private final ReadingPanel reading;
  private final EntryRows rows;
  private final EntryTable table;
  private final PictureBar pictures;
  private final Note status =
      new Note("editor.status", 2, SwingConstants.LEADING, "strong").inMiddle();
  private final Note letters = new Note("editor.letters", 2, SwingConstants.LEADING, "problem");
  private final Timer drafting = new Timer(DRAFT_MILLIS, event -> keepDraft());
  private Background.Job checking = Background.Job.NONE;
  private Background.Job work = Background.Job.NONE;
  private String replaced = "";

  /** The name under which a failed save left the list in memory, or empty. */
  private String failedAs = "";

  private boolean languageChosen;
  private boolean open;
  private boolean saving;

  ListEditor(
      OwnLists lists,
      Supplier<DraftFile> drafts,
      Preferences preferences,
      Background thinking,
      Workers disk,
      ListsScreen screen) {
    this.lists = lists;
    this.drafts = drafts;
    this.thinking = thinking;
    this.disk = disk;
    this.screen = screen;
    reading = new ReadingPanel(thinking, this::makeRoom, this::show);
    rows = new EntryRows(preferences::hidesWords);
    table = new EntryTable(rows, screen::paste);
    pictures =
        new PictureBar(
            rows, table, thinking, language::value, text -> status.show(text, Palette.INK));
    preferences.watch(Setting.HIDE_WORDS, this::recover);
    preferences.watch(Setting.PROJECTOR, this::recover);
    drafting.setRepeats(false);
    drafting.addActionListener(event -> checkLetters());
    letters.setVisible(false);
    language.onChoice(tag -> languageChosen = true).onChoice(tag -> drafting.restart());
    language.onChoice(tag -> pictures.refresh());
    rows.addTableModelListener(event -> changed());
    Ui.onEdit(name, drafting::restart);
    Ui.onEdit(find, this::search);
    name.addActionListener(event -> enterFromName());
    setLayout(new BorderLayout());
    add(Ui.inset(layOut(preferences)));
  }

  private JPanel layOut(Preferences preferences) {
    JPanel card = Ui.card("insets 12 16 12 16, wrap, fill, gap 6 6, hidemode 3", "[fill]", "");
    card.add(Ui.labelFor(name), "split, growx 0");
    card.add(name, "growx, wmin 60");
    card.add(Ui.labelFor(language), "growx 0, gapleft 10");
    card.add(language, "growx 0, wrap");
    card.add(reading, "wmin 0");
    JPanel preview = Ui.panel("insets 0, fill, nogrid, hidemode 3", "", "");
    preview.add(Tables.scrolling(table), "w 0:0, growx 65, growy");
    preview.add(reading.notesPane, "w 0:0, growx 35, growy");
    card.add(preview, "growy, pushy");
    card.add(pictures, "wmin 0");
    JPanel tools = Ui.panel("insets 0, gap 2, nogrid, fillx, hidemode 3", "", "");
    tools.add(swap);
    tools.add(Ui.styled(Ui.button("editor.remove", this::removeRows), "quiet"));
    tools.add(reading.unfold);
    tools.add(Ui.checkBox("lists.hide", preferences, Setting.HIDE_WORDS), "gapleft 8");
    tools.add(find, "w 50:170:170, gapleft 6:push");
    card.add(letters, "wmin 0");
    card.add(tools, "wmin 0");
    card.add(status, "split, growx");
    card.add(Ui.styled(Ui.button("editor.cancel", () -> close(replaced)), "quiet"), "growx 0");
    card.add(Ui.styled(Ui.button("editor.save", () -> save(false)), "quiet"), "growx 0");
    card.add(play, "growx 0");
    return card;
  }

  @Override
  public void focusFirst() {
    name.requestFocusInWindow();
  }

  /** Enter moves on to the words, or, once there are some, plays them. */
  private void enterFromName() {
    if (rows.entries().isEmpty() && !reading.isOpen()) {
      table.moveTo(0, 0);
    } else {
      save(true);
    }
  }

  boolean hasUnsavedWork() {
    table.finishCell();
    return open && (rows.isEdited() || !failedAs.isEmpty());
  }

  void startImport(ListSource incoming) {
    String typedName = open && !reading.isOpen() && replaced.isEmpty() ? name.getText() : "";
    start(new SavedList(typedName, "", List.of()), "", false);
    if (typedName.isBlank()) {
      name.setText(
          Wording.titleOfList(Library.idOfFile(incoming.name().replaceFirst("^.*[/\\\\]", ""))));
    }
    name.selectAll();
    status.show(Messages.get("editor.reading"), Palette.MUTED);
    reading.read(incoming);
  }

  /**
   * Shows a list.
   *
   * @param replaces the saved list that it is an edit of, or empty
   * @param unsaved whether it already differs from that
   */
  void start(SavedList list, String replaces, boolean unsaved) {
    work.drop();
    reading.close();
    table.finishCell();
    open = true;
    saving = false;
    letters.setVisible(false);
    replaced = replaces;
    failedAs = "";
    play.setText(Messages.get("editor.play"));
    languageChosen = !list.language().isEmpty();
    name.setText(list.name());
    name.selectAll();
    find.setText("");
    language.select(list.language());
    rows.set(list.entries(), unsaved);
    table.changeSelection(0, 0, false, false);
    status.show(Messages.get(unsaved ? "editor.restored" : "editor.howTo"), Palette.MUTED);
  }

  private void makeRoom() {
    checking.drop();
    rows.set(List.of(), false);
    status.show(Messages.get("editor.reading"), Palette.MUTED);
  }

  private void show(Preview preview) {
    table.finishCell();
    if (!languageChosen) {
      language.select(preview.language());
    }
    rows.set(preview.entries(), false);
    int skipped = preview.report().map(ListReport::skipped).orElse(0);
    String found = Messages.count("editor.found", preview.entries().size());
    status.show(
        skipped == 0 ? found : found + " " + Messages.count("editor.skipped", skipped),
        preview.entries().isEmpty() ? Palette.MISS : Palette.INK);
  }

  private void changed() {
    if (rows.isEdited()) {
      reading.close();
    }
    swap.setEnabled(reading.isOpen() || rows.hasClues());
    drafting.restart();
  }

  private void checkLetters() {
    SavedList list = shownList();
    Font font = table.getFont();
    checking.drop();
    checking =
        thinking.run(
            () -> ListCheck.aboutLetters(list.entries(), list.language(), font),
            problem -> {
              letters.setText(problem.orElse(""));
              letters.setVisible(problem.isPresent());
            });
  }

  private void search() {
    table.finishCell();
    rows.showOnly(new TextSearch(find.getText()));
  }

  private void swap() {
    if (saving) {
      return;
    }
    table.finishCell();
    languageChosen = false;
    if (reading.isOpen()) {
      reading.swap();
      return;
    }
    // Packed afresh, so that the old text is let go.
    List<Entry> swapped =
        rows.entries().stream()
            .map(Entry::swapped)
            .collect(Collectors.toCollection(PackedEntries::new));
    rows.set(swapped, true);
    language.select("");
    work.drop();
    work = thinking.run(() -> Preview.languageOf(swapped, ""), language::select);
  }

  /** Covers or uncovers the words, including one that is being edited. */
  private void recover() {
    table.finishCell();
    table.repaint();
    pictures.refresh();
  }

  private void removeRows() {
    int[] selected = table.getSelectedRows();
    table.finishCell();
    rows.remove(selected);
    if (selected.length > 0) {
      table.moveTo(selected[0], 0);
    }
  }

  private SavedList shownList() {
    return new SavedList(Characters.tidy(name.getText()), language.value(), rows.entries());
  }

  /** Keeps what is unsaved at once, down to a half-typed cell. */
  void leave() {
    table.finishCell();
    keepDraft();
  }

  private void keepDraft() {
    drafting.stop();
    boolean unsaved =
        open
            && (rows.isEdited()
                || !failedAs.isEmpty()
                || replaced.isEmpty()
                || !name.getText().equals(replaced));
    DraftFile.Draft draft = new DraftFile.Draft(shownList(), replaced);
    disk.execute(
        () -> {
          DraftFile file = drafts.get();
          if (unsaved && !draft.list().entries().isEmpty()) {
            file.save(draft);
          } else {
            file.delete();
          }
        });
  }

  private void close(String selected) {
    work.drop();
    reading.close();
    open = false;
    leave();
    rows.set(List.of(), false);
    screen.showSavedLists(selected);
  }

  private void save(boolean thenPlay) {
    if (saving || reading.isBusy()) {
      return;
    }
    saving = true;
    table.finishCell();
    SavedList list = shownList();
    String old = replaced;
    String lastTry = failedAs;
    work.drop();
    work =
        disk.run(
            () -> tryToSave(list, old, lastTry, thenPlay),
            next -> {
              saving = false;
              next.run();
            });
  }

  /** Runs on the disk thread, and returns what the event thread should do next. */
  private Runnable tryToSave(SavedList list, String old, String lastTry, boolean thenPlay) {
    try {
      Optional<ListCheck.ListProblem> fault = ListCheck.fault(list);
      if (fault.isPresent()) {
        return () -> point(fault.get());
      }
      OwnLists.SaveResult result = lists.save(ListCheck.tidied(list), old, lastTry);
      return () -> finishSaving(result, thenPlay);
    } catch (RuntimeException | Error e) {
      // If memory runs out, say, the list stays in the editor and can be saved again.
      return () -> {
        throw e;
      };
    }
  }

  /** A list that cannot be saved can still be played, once the user has been told. */
  private void finishSaving(OwnLists.SaveResult result, boolean thenPlay) {
    boolean warned = !failedAs.isEmpty();
    if (result.onDisk()) {
      screen.follow(replaced, result.name());
      close(result.name());
    } else {
      failedAs = result.name();
      keepDraft();
      status.show(Messages.get("editor.notSaved"), Palette.MISS);
      Announcer.say(status, status.getText());
      play.setText(Messages.get("editor.playAnyway"));
    }
    if (thenPlay && (result.onDisk() || warned)) {
      screen.play(result.name());
    }
  }

  private void point(ListCheck.ListProblem fault) {
    status.show(fault.message(), Palette.MISS);
    if (fault.row() >= 0) {
      find.setText("");
      table.moveTo(fault.row(), 0);
    } else {
      focusFirst();
    }
  }
}
