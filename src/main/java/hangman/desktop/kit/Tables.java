package hangman.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.drawing.DrawingIcon;
import hangman.game.PictureClue;
import hangman.messages.Messages;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.util.Objects;
import java.util.Optional;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListModel;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableModel;
import org.jspecify.annotations.Nullable;

/** Makes tables and lists whose cells are plain text and which Tab leaves. */
public final class Tables {
  /** Stands for a hidden word, whatever its length. */
  public static final String COVER = "••••••";

  private Tables() {}

  public static JTable table(String key, TableModel model) {
    return setUp(new JTable(model), key);
  }

  public static <T extends JTable> T setUp(T table, String key) {
    Ui.named(table, key);
    table.setDefaultRenderer(Object.class, Ui.plain(new PictureCell()));
    table.setFillsViewportHeight(true);
    table.setTransferHandler(new ToWindow());
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.getTableHeader().setReorderingAllowed(false);
    if (table.getTableHeader().getDefaultRenderer() instanceof JLabel heading) {
      heading.setHorizontalAlignment(SwingConstants.LEADING);
    }
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    return table;
  }

  /** A table in large type whose cells wrap, to be read from a distance. */
  public static JTable large(String key, TableModel model, int... weights) {
    JTable table = Ui.styled(table(key, model), "large");
    table.setDefaultRenderer(Object.class, Note.cells());
    table.setShowHorizontalLines(true);
    table.setIntercellSpacing(UIScale.scale(new Dimension(16, 2)));
    weigh(table, weights);
    return table;
  }

  /** A model that cannot be edited; the message {@code key} lists its columns, between commas. */
  public static DefaultTableModel rows(String key) {
    return new DefaultTableModel(Messages.get(key).split(",", -1), 0) {
      @Override
      public boolean isCellEditable(int row, int column) {
        return false;
      }
    };
  }

  /** Shares a table's width among its columns. */
  public static void weigh(JTable table, int... weights) {
    for (int column = 0; column < weights.length; column++) {
      table.getColumnModel().getColumn(column).setPreferredWidth(weights[column] * 100);
    }
  }

  public static <T> JList<T> list(String key, ListModel<T> model) {
    JList<T> list = Ui.named(new JList<>(model), key);
    list.setCellRenderer(Ui.plain(new DefaultListCellRenderer()));
    list.setTransferHandler(new ToWindow());
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    return list;
  }

  public static JScrollPane scrolling(JComponent view) {
    JScrollPane pane = new JScrollPane(view);
    pane.setPreferredSize(new Dimension(100, 40));
    return pane;
  }

  /** A text that starts with a picture is shown as that picture and the rest. */
  private static final class PictureCell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable table,
        @Nullable Object value,
        boolean selected,
        boolean focused,
        int row,
        int column) {
      PictureClue parts = PictureClue.of(Objects.toString(value, ""));
      setIcon(iconOf(parts, table));
      String text = Fonts.INSTALLED.legible(table.getFont(), parts.text());
      super.getTableCellRendererComponent(table, text, selected, focused, row, column);
      setFont(Fonts.INSTALLED.suiting(table.getFont(), text));
      return this;
    }
  }

  /** A cell's picture, if it has one, as tall as its row allows. */
  static @Nullable Icon iconOf(PictureClue cell, JTable table) {
    return cell.hasPicture()
        ? new DrawingIcon(cell.picture(), table.getRowHeight() - UIScale.scale(4))
        : null;
  }

  /**
   * A table's or list's own handler would refuse a drop or a paste that is meant for the window.
   */
  private static final class ToWindow extends TransferHandler {
    @Override
    public boolean canImport(TransferSupport support) {
      return ofWindow(support).filter(handler -> handler.canImport(support)).isPresent();
    }

    @Override
    public boolean importData(TransferSupport support) {
      return ofWindow(support).filter(handler -> handler.importData(support)).isPresent();
    }

    private static Optional<TransferHandler> ofWindow(TransferSupport support) {
      return SwingUtilities.getWindowAncestor(support.getComponent()) instanceof JFrame window
          ? Optional.ofNullable(window.getTransferHandler())
          : Optional.empty();
    }
  }
}
