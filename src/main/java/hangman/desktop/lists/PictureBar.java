package hangman.desktop.lists;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.drawing.DrawingIcon;
import hangman.desktop.drawing.PicturePicker;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.game.PictureClue;
import hangman.messages.Messages;
import hangman.words.Entry;
import hangman.words.PackedEntries;
import hangman.words.PictureFinder;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.Timer;

/** Gives the selected word a picture, or every word that has a clear match. */
final class PictureBar extends JPanel {
  private static final int MOST_SUGGESTED = 4;
  private static final int PICTURE = 32;

  /** A paste changes thousands of cells in a row. */
  private static final int SETTLE_MILLIS = 30;

  private final EntryRows rows;
  private final EntryTable table;
  private final Background thinking;
  private final Supplier<String> language;
  private final Consumer<String> tell;
  private final JPanel suggested = Ui.panel("insets 0, gap 2", "", "");
  private final JButton choose = quiet("pictures.choose", this::choose);
  private final JButton remove = quiet("pictures.remove", () -> use(""));
  private Background.Job finding = Background.Job.NONE;

  PictureBar(
      EntryRows rows,
      EntryTable table,
      Background thinking,
      Supplier<String> language,
      Consumer<String> tell) {
    super(Ui.grid("insets 0, gap 2, nogrid, fillx, hidemode 3"));
    this.rows = rows;
    this.table = table;
    this.thinking = thinking;
    this.language = language;
    this.tell = tell;
    setOpaque(false);
    add(choose);
    add(suggested, "h " + (PICTURE + 8) + "!");
    add(remove);
    add(quiet("pictures.addAll", this::addToAll), "gapleft 6:push");
    Timer settling = new Timer(SETTLE_MILLIS, event -> refresh());
    settling.setRepeats(false);
    rows.addTableModelListener(event -> settling.restart());
    table.getSelectionModel().addListSelectionListener(event -> refresh());
  }

  private static JButton quiet(String key, Runnable action) {
    return Ui.styled(Ui.button(key, action), "quiet");
  }

  /** Suggests pictures for the selected row. */
  void refresh() {
    Optional<Entry> selected = rows.shownAt(table.getSelectedRow());
    choose.setEnabled(selected.isPresent());
    boolean has = selected.filter(entry -> PictureClue.of(entry.clue()).hasPicture()).isPresent();
    remove.setVisible(has);
    finding.drop();
    suggest(List.of());
    if (selected.isPresent() && !has) {
      finding = withFinder(finder -> finder.suggestions(selected.get()), this::suggest);
    }
  }

  private void suggest(List<String> pictures) {
    suggested.removeAll();
    for (String picture : pictures.subList(0, Math.min(MOST_SUGGESTED, pictures.size()))) {
      JButton button = quiet("pictures.suggested", () -> use(picture));
      button.setToolTipText(button.getText());
      button.getAccessibleContext().setAccessibleName(button.getText() + " " + picture);
      button.setText("");
      button.setIcon(new DrawingIcon(picture, UIScale.scale(PICTURE)));
      suggested.add(button, "w " + (PICTURE + 8) + "!, h " + (PICTURE + 8) + "!");
    }
    revalidate();
    repaint();
  }

  private void choose() {
    table.finishCell();
    withFinder(finder -> finder, finder -> PicturePicker.open(this, finder, this::use));
  }

  private void use(String picture) {
    int row = table.getSelectedRow();
    table.finishCell();
    rows.shownAt(row)
        .ifPresent(entry -> rows.setValueAt(entry.withPicture(picture).clue(), row, 1));
    table.requestFocusInWindow();
  }

  private void addToAll() {
    table.finishCell();
    List<Entry> before = rows.entries();
    withFinder(
        finder -> PackedEntries.changed(before, finder::illustrated),
        after -> {
          if (rows.entries().equals(before)) {
            long added =
                IntStream.range(0, after.size())
                    .filter(index -> !after.get(index).equals(before.get(index)))
                    .count();
            if (added > 0) {
              rows.replace(after);
            }
            tell.accept(
                added == 0
                    ? Messages.get("pictures.noneAdded")
                    : Messages.count("pictures.added", added));
          }
        });
  }

  private <T> Background.Job withFinder(Function<PictureFinder, T> work, Consumer<T> then) {
    List<Entry> entries = rows.entries();
    String tag = language.get();
    return thinking.run(() -> work.apply(new PictureFinder(entries, tag)), then);
  }
}
