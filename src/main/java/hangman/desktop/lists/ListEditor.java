package hangman.desktop.lists;

import static java.util.Objects.requireNonNull;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.game.Alphabets;
import hangman.game.Characters;
import hangman.settings.Setting;
import hangman.solo.Library;
import hangman.store.SavedList;
import hangman.text.Messages;
import hangman.words.ListOptions;
import hangman.words.ListSource;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** Previews a list that is being imported, or edits a saved one. */
final class ListEditor extends JPanel implements Screen.Page {
  private final App app;
  private final ListsScreen screen;
  private final JTextField name = Ui.field(new JTextField(), "editor.name");
  private final Choice<String> language =
      new Choice<>(
          "editor.language",
          Stream.concat(Stream.of(""), Alphabets.tags().stream()).toList(),
          tag -> tag.isEmpty() ? Messages.get("editor.ownLetters") : Alphabets.nameOf(tag));
  private final FormatBar format = new FormatBar(this::read);
  private final EntryRows rows;
  private final JTable table;
  private final JTextArea notes = Ui.named(new JTextArea(), "editor.notes");
  private final JScrollPane notesPane = Tables.scrolling(notes);
  private final Note status = new Note("editor.status", 1, SwingConstants.LEADING, "strong");
  private Background.Job reading = Background.Job.NONE;
  private @Nullable ListSource source;
  private String replaced = "";
  private boolean languageChosen;
  private boolean ready;

  ListEditor(App app, ListsScreen screen) {
    this.app = app;
    this.screen = screen;
    rows = new EntryRows(app.preferences()::hidesWords);
    table = Tables.table("editor.table", rows);
    table.putClientProperty("terminateEditOnFocusLost", true);
    table.setShowHorizontalLines(true);
    Tables.weigh(table, 2, 3);
    app.preferences().watch(Setting.HIDE_WORDS, this::recover);
    app.preferences().watch(Setting.PROJECTOR, this::recover);
    notes.setEditable(false);
    notes.setLineWrap(true);
    notes.setWrapStyleWord(true);
    language.onChoice(tag -> languageChosen = true);
    // Reading the file another way would throw the user's corrections away.
    rows.addTableModelListener(event -> format.setVisible(source != null && !rows.isEdited()));
    name.addActionListener(event -> save(true));
    setLayout(new BorderLayout());
    add(Ui.inset(layOut()));
  }

  private JPanel layOut() {
    JPanel card = Ui.card("insets 12 16 12 16, wrap, fill, gap 6 6, hidemode 3", "[fill]", "");
    card.add(Ui.labelFor(name), "split, growx 0");
    card.add(name, "growx, wmin 60");
    card.add(Ui.labelFor(language), "growx 0, gapleft 10");
    card.add(language, "growx 0, wrap");
    card.add(format, "wmin 0");
    JPanel preview = Ui.panel("insets 0, fill, nogrid, hidemode 3", "", "");
    preview.add(Tables.scrolling(table), "w 0:0, growx 65, growy");
    preview.add(notesPane, "w 0:0, growx 35, growy");
    card.add(preview, "growy, pushy");
    card.add(status);
    card.add(Ui.checkBox("lists.hide", app.preferences(), Setting.HIDE_WORDS), "split, growx 0");
    card.add(Ui.button("editor.remove", this::removeRow), "growx 0");
    card.add(Ui.button("editor.cancel", this::cancel), "growx 0, gapleft push");
    card.add(Ui.button("editor.save", () -> save(false)), "growx 0");
    card.add(Ui.primaryButton("editor.play", () -> save(true)), "growx 0");
    return card;
  }

  @Override
  public void focusFirst() {
    name.requestFocusInWindow();
  }

  boolean hasUnsavedWork() {
    finishCell();
    return getParent() != null && rows.isEdited();
  }

  void startImport(ListSource incoming) {
    startEditing(new SavedList("", "", List.of()));
    source = incoming;
    name.setText(
        incoming.name().replaceFirst("^.*[/\\\\]", "").replaceFirst("(?<=.)\\.\\w{1,5}$", ""));
    name.selectAll();
    format.reset();

    read();
  }

  void startEditing(SavedList list) {
    reading.drop();
    finishCell();
    ready = true;
    source = null;
    replaced = list.name();
    languageChosen = !list.language().isEmpty();
    name.setText(list.name());
    language.select(list.language());

    notesPane.setVisible(false);
    rows.set(list.entries());
    status.show(Messages.get("editor.howTo"), Palette.MUTED);
  }

  private void read() {
    ListSource from = requireNonNull(source);
    ListOptions options = format.options();
    ready = false;
    status.show(Messages.get("editor.reading"), Palette.MUTED);
    reading.drop();
    reading = app.thinking().run(() -> Preview.of(from, options), this::show);
  }

  private void show(Preview preview) {
    finishCell();
    ready = true;
    preview.layout().ifPresent(format::show);
    if (!languageChosen) {
      language.select(preview.language());
    }
    rows.set(preview.entries());
    notes.setText(String.join("\n\n", preview.notes()));
    notes.setCaretPosition(0);
    notesPane.setVisible(!preview.notes().isEmpty());
    String found = Messages.count("editor.found", preview.entries().size());
    status.show(
        preview.skipped() == 0
            ? found
            : found + " " + Messages.count("editor.skipped", preview.skipped()),
        preview.entries().isEmpty() ? Palette.MISS : Palette.INK);
    revalidate();
  }

  private void finishCell() {
    if (table.isEditing()) {
      table.getCellEditor().stopCellEditing();
    }
  }

  /** Covers or uncovers the words, including one that is being edited. */
  private void recover() {
    finishCell();
    table.repaint();
  }

  private void removeRow() {
    int row = table.getSelectedRow();
    finishCell();
    rows.remove(row);
  }

  private void cancel() {
    reading.drop();
    screen.showShelf(replaced);
  }

  private void save(boolean thenPlay) {
    if (!ready) {
      return;
    }
    ready = false;
    finishCell();
    SavedList draft =
        new SavedList(Characters.tidy(name.getText()), language.value(), rows.entries());
    String old = replaced;
    reading = app.disk().run(() -> checkAndSave(draft, old, thenPlay), Runnable::run);
  }

  /** Runs on the disk thread, and returns what the event thread should do next. */
  private Runnable checkAndSave(SavedList draft, String old, boolean thenPlay) {
    Optional<Draft.Fault> fault = Draft.fault(draft);
    if (fault.isPresent()) {
      return () -> point(fault.get());
    }
    String saved = Saving.save(app.store().lists(), Draft.tidied(draft), old);
    return () -> {
      app.preferences().replaceList(Library.idOfSaved(old), Library.idOfSaved(saved));
      // The list that a teacher has just brought in is usually the one that the class is to play.
      if (old.isEmpty()) {
        app.preferences().set(Setting.CLASS_LIST, Library.idOfSaved(saved));
      }
      screen.showShelf(saved);
      if (thenPlay) {
        screen.play(saved);
      }
    };
  }

  private void point(Draft.Fault fault) {
    ready = true;
    status.show(fault.message(), Palette.MISS);
    if (fault.row() >= 0) {
      table.changeSelection(fault.row(), 0, false, false);
    }
  }
}
