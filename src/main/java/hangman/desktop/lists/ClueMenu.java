package hangman.desktop.lists;

import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;

/** Drops down from a suggested clue, to take it, pick another sense or edit it. */
final class ClueMenu {
  private ClueMenu() {}

  /** Does nothing in a row with no suggestion on show. */
  static void open(EntryTable table, EntryRows rows, int row) {
    List<String> clues = rows.suggestedAt(row);
    if (clues.isEmpty()) {
      return;
    }
    table.select(row, EntryRows.CLUE);
    JPopupMenu menu = new JPopupMenu();
    for (String clue : clues) {
      menu.add(
          item(
              clue,
              () -> {
                rows.setValueAt(clue, row, EntryRows.CLUE);
                table.moveTo(row + 1, EntryRows.CLUE);
              }));
    }
    menu.addSeparator();
    menu.add(
        item(
            Messages.get("clues.edit"),
            () -> {
              if (table.editCellAt(row, EntryRows.CLUE)) {
                table.getEditorComponent().requestFocusInWindow();
              }
            }));
    Rectangle cell = table.getCellRect(row, EntryRows.CLUE, false);
    menu.show(table, cell.x, cell.y + cell.height);
    MenuSelectionManager.defaultManager()
        .setSelectedPath(new MenuElement[] {menu, menu.getSubElements()[0]});
  }

  private static JMenuItem item(String text, Runnable action) {
    JMenuItem item = Ui.plain(new JMenuItem());
    item.setText(text);
    item.addActionListener(event -> action.run());
    return item;
  }
}
