package hangman.desktop.drawing;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.play.TextSearch;
import hangman.words.Entry;
import hangman.words.PictureFinder;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.ListCellRenderer;
import javax.swing.SwingConstants;

/** Asks for one of all the pictures, which can be searched by name. */
public final class PicturePicker {
  private static final int PICTURE = 56;
  private static final int CELL_WIDTH = 104;
  private static final int CELL_HEIGHT = 94;

  private final PictureFinder finder;
  private final List<Entry> catalogue;
  private final PickerDialog<String> dialog;
  private final JTextField search = Ui.field(new JTextField(), "pictures.search");
  private final DefaultListModel<Entry> shown = new DefaultListModel<>();
  private final JList<Entry> grid = Tables.list("pictures.all", shown);
  private final JLabel count = Ui.label("", "muted");
  private final JButton use = Ui.primaryButton("pictures.use", this::useSelected);

  private PicturePicker(Component over, PictureFinder finder, Consumer<String> then) {
    this.finder = finder;
    catalogue = finder.catalogue();
    dialog = new PickerDialog<>(over, "pictures.all", then);
    grid.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    grid.setVisibleRowCount(0);
    // With cells of one size, only the drawings in view are loaded.
    grid.setFixedCellWidth(UIScale.scale(CELL_WIDTH));
    grid.setFixedCellHeight(UIScale.scale(CELL_HEIGHT));
    grid.setCellRenderer(cells());
    grid.addListSelectionListener(event -> use.setEnabled(!grid.isSelectionEmpty()));
    grid.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              useSelected();
            }
          }
        });
    Ui.bind(grid, JComponent.WHEN_FOCUSED, KeyEvent.VK_ENTER, this::useSelected);
    Ui.bind(search, JComponent.WHEN_FOCUSED, KeyEvent.VK_DOWN, grid::requestFocusInWindow);
    search.addActionListener(event -> useSelected());
    Ui.onEdit(search, this::fill);
  }

  public static void open(Component over, PictureFinder finder, Consumer<String> then) {
    new PicturePicker(over, finder, then).show();
  }

  private void show() {
    JPanel page = Ui.panel("insets 14 16 12 16, wrap, fill, gap 6 8", "[fill]", "[][grow, fill][]");
    page.add(search);
    page.add(Tables.scrolling(grid), "w 300:648, h 200:390");
    page.add(count, "split 3, growx");
    page.add(dialog.cancelButton(), "growx 0");
    page.add(use, "growx 0");
    fill();
    dialog.open(page, search);
  }

  private void fill() {
    TextSearch wanted = new TextSearch(search.getText());
    Set<String> found = finder.search(wanted::isIn);
    Set<String> named = finder.search(search.getText().strip()::equalsIgnoreCase);
    shown.clear();
    shown.addAll(
        catalogue.stream()
            .filter(entry -> found.contains(entry.clue()))
            .sorted(Comparator.comparing(entry -> !named.contains(entry.clue())))
            .toList());
    grid.setSelectedIndex(0);
    grid.ensureIndexIsVisible(0);
    count.setText(Messages.count("pictures.count", shown.size()));
  }

  private void useSelected() {
    if (!grid.isSelectionEmpty()) {
      dialog.pick(grid.getSelectedValue().clue());
    }
  }

  private static ListCellRenderer<Entry> cells() {
    DefaultListCellRenderer cell = Ui.plain(new DefaultListCellRenderer());
    cell.setHorizontalAlignment(SwingConstants.CENTER);
    cell.setHorizontalTextPosition(SwingConstants.CENTER);
    cell.setVerticalTextPosition(SwingConstants.BOTTOM);
    return (list, entry, index, selected, focused) -> {
      cell.getListCellRendererComponent(list, entry.word(), index, selected, focused);
      cell.setIcon(new DrawingIcon(entry.clue(), UIScale.scale(PICTURE)));
      return cell;
    };
  }
}
