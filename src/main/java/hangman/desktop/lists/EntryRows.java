package hangman.desktop.lists;

import hangman.desktop.kit.Tables;
import hangman.game.Characters;
import hangman.text.Messages;
import hangman.words.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.table.AbstractTableModel;

/** A list's words and clues as an editable table, with a blank row at the end for adding one. */
final class EntryRows extends AbstractTableModel {

  private final BooleanSupplier hidden;
  private List<Entry> entries = new ArrayList<>();

  private boolean edited;

  EntryRows(BooleanSupplier hidden) {
    this.hidden = hidden;
  }

  void set(List<Entry> next) {
    edited = false;
    entries = new ArrayList<>(next);
    fireTableDataChanged();
  }

  /** Whether the user has changed anything since the rows were set. */
  boolean isEdited() {
    return edited;
  }

  void remove(int row) {
    if (row >= 0 && row < entries.size()) {
      edited = true;
      entries.remove(row);
      fireTableRowsDeleted(row, row);
    }
  }

  List<Entry> entries() {
    return List.copyOf(entries);
  }

  @Override
  public int getRowCount() {
    return entries.size() + 1;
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
    if (row == entries.size()) {
      return "";
    }
    String text = column == 0 ? entries.get(row).word() : entries.get(row).clue();
    return hidden.getAsBoolean() && !text.isEmpty() ? Tables.COVER : text;
  }

  @Override
  public boolean isCellEditable(int row, int column) {
    return !hidden.getAsBoolean() || getValueAt(row, column).equals("");
  }

  @Override
  public void setValueAt(Object value, int row, int column) {
    String text = Characters.tidy(value.toString());
    if (row == entries.size()) {
      if (text.isEmpty()) {
        return;
      }
      entries.add(new Entry("", ""));
      fireTableRowsInserted(row + 1, row + 1);
    }
    Entry old = entries.get(row);
    entries.set(row, column == 0 ? new Entry(text, old.clue()) : new Entry(old.word(), text));
    edited |= !entries.get(row).equals(old);
    fireTableRowsUpdated(row, row);
  }
}
