package hangman.desktop.lists;

import hangman.desktop.kit.Palette;
import java.awt.Component;
import java.awt.Font;
import java.util.Optional;
import javax.swing.JTable;
import javax.swing.table.TableCellRenderer;
import org.jspecify.annotations.Nullable;

/** Greys a row that was left out, and makes its Keep look like something to press. */
record EntryCell(EntryRows rows, TableCellRenderer plain) implements TableCellRenderer {
  @Override
  public Component getTableCellRendererComponent(
      JTable table,
      @Nullable Object value,
      boolean selected,
      boolean focused,
      int row,
      int column) {
    Optional<LeftOut> leftOut = rows.leftOutAt(row);
    Component cell =
        plain.getTableCellRendererComponent(table, value, selected, focused, row, column);
    boolean isKeep = column == EntryRows.KEEP;
    if (leftOut.isPresent()) {
      cell.setFont(cell.getFont().deriveFont(isKeep ? Font.BOLD : Font.ITALIC));
    }
    if (!selected) {
      Palette ink = isKeep ? Palette.ACCENT : Palette.MUTED;
      cell.setForeground(leftOut.isPresent() ? ink.color() : table.getForeground());
      cell.setBackground(leftOut.isPresent() ? Palette.PAPER.color() : table.getBackground());
    }
    cell.getAccessibleContext()
        .setAccessibleName(
            leftOut
                .filter(any -> column == EntryRows.WORD)
                .map(out -> value + ". " + out.reason())
                .orElse(null));
    return cell;
  }
}
