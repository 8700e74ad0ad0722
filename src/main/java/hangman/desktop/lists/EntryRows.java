package hangman.desktop.lists;

import hangman.desktop.kit.Tables;
import hangman.game.Characters;
import hangman.game.PictureClue;
import hangman.messages.Messages;
import hangman.play.TextSearch;
import hangman.words.Entry;
import hangman.words.PackedEntries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;

/** A list's words and clues as an editable table, with a blank row at the end for adding one. */
final class EntryRows extends AbstractTableModel {
  private static final Entry BLANK = new Entry("", "");

  private final BooleanSupplier hidden;
  private List<Entry> entries = new PackedEntries();

  /** The entries that a search found, by their place; null while all show. */
  private @Nullable List<Integer> found;

  private TextSearch search = new TextSearch("");
  private boolean edited;

  EntryRows(BooleanSupplier hidden) {
    this.hidden = hidden;
  }

  /** {@code byHand} says whether these rows hold work of the user's own. */
  void set(List<Entry> next, boolean byHand) {
    edited = byHand;
    entries = PackedEntries.editable(next);
    showOnly(search);
  }

  /** Rows stay in view while they are edited, though they may no longer match. */
  void showOnly(TextSearch wanted) {
    search = wanted;
    found =
        wanted.isEmpty()
            ? null
            : IntStream.range(0, entries.size())
                .filter(index -> wanted.isIn(entries.get(index)))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
    fireTableDataChanged();
  }

  /** Whether the user has changed anything since the rows were read. */
  boolean isEdited() {
    return edited;
  }

  /** Whether any clue has text, which a picture alone has not. */
  boolean hasClues() {
    return entries.stream().anyMatch(entry -> !PictureClue.of(entry.clue()).text().isEmpty());
  }

  private boolean isBlankRow(int row) {
    return row == getRowCount() - 1;
  }

  void remove(int[] rows) {
    for (int i = rows.length - 1; i >= 0; i--) {
      if (!isBlankRow(rows[i])) {
        edited = true;
        entries.remove(indexOf(rows[i]));
        if (found != null) {
          found.remove(rows[i]);
        }
      }
    }
    showOnly(search);
  }

  List<Entry> entries() {
    return PackedEntries.copyOf(entries);
  }

  /** The entry in a row, unless there is none or the words are hidden. */
  Optional<Entry> shownAt(int row) {
    return row < 0 || row >= getRowCount() - 1 || hidden.getAsBoolean()
        ? Optional.empty()
        : Optional.of(entries.get(indexOf(row)));
  }

  private int indexOf(int row) {
    return found == null ? row : found.get(row);
  }

  @Override
  public int getRowCount() {
    return (found == null ? entries.size() : found.size()) + 1;
  }

  @Override
  public int getColumnCount() {
    return 2;
  }

  @Override
  public String getColumnName(int column) {
    return Messages.get(column == 0 ? "editor.word" : "editor.clue");
  }

  /**
   * Hiding is done here, not in a renderer, so that screen readers and copying get nothing either.
   */
  @Override
  public Object getValueAt(int row, int column) {
    Entry entry = isBlankRow(row) ? BLANK : entries.get(indexOf(row));
    String text = column == 0 ? entry.word() : entry.clue();
    return hidden.getAsBoolean() && !text.isEmpty() ? Tables.COVER : text;
  }

  @Override
  public boolean isCellEditable(int row, int column) {
    return !hidden.getAsBoolean() || getValueAt(row, column).equals("");
  }

  @Override
  public void setValueAt(Object value, int row, int column) {
    String text = Characters.tidy(value.toString());
    if (isBlankRow(row)) {
      if (text.isEmpty()) {
        return;
      }
      if (found != null) {
        found.add(entries.size());
      }
      entries.add(BLANK);
      fireTableRowsInserted(row + 1, row + 1);
    }
    Entry old = entries.get(indexOf(row));
    Entry next = column == 0 ? new Entry(text, old.clue()) : new Entry(old.word(), text);
    entries.set(indexOf(row), next);
    edited |= !next.equals(old);
    fireTableRowsUpdated(row, row);
  }
}
