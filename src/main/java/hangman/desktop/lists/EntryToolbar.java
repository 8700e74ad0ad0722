package hangman.desktop.lists;

import hangman.desktop.kit.Ui;
import hangman.play.TextSearch;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** What is done to the table's rows: swapping, removing, hiding and finding them. */
final class EntryToolbar extends JPanel {
  private final EntryRows rows;
  private final EntryTable table;
  private final JTextField find = Ui.field(new JTextField(), "editor.find");

  EntryToolbar(
      EntryRows rows,
      EntryTable table,
      ReadingPanel reading,
      Preferences preferences,
      Runnable onSwap) {
    super(Ui.grid("insets 0, gap 2, nogrid, fillx, hidemode 3"));
    this.rows = rows;
    this.table = table;
    setOpaque(false);
    JButton swap = Ui.styled(Ui.button("editor.swap", onSwap), "quiet");
    add(swap);
    add(Ui.styled(Ui.button("editor.remove", this::removeRows), "quiet"));
    add(reading.unfold);
    add(Ui.checkBox("lists.hide", preferences, Setting.HIDE_WORDS), "gapleft 8");
    add(find, "w 50:170:170, gapleft 6:push");
    Ui.onEdit(find, this::search);
    rows.addTableModelListener(
        event -> swap.setEnabled((reading.isOpen() && !rows.isEdited()) || rows.hasClues()));
  }

  void showAll() {
    find.setText("");
  }

  private void search() {
    table.finishCell();
    rows.showOnly(new TextSearch(find.getText()));
  }

  private void removeRows() {
    int[] selected = table.getSelectedRows();
    table.finishCell();
    rows.remove(selected);
    if (selected.length > 0) {
      table.moveTo(selected[0], 0);
    }
  }
}
