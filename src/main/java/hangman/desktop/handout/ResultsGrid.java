package hangman.desktop.handout;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.chart.PaintedPanel;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.desktop.print.WordResultMark;
import hangman.messages.Messages;
import hangman.school.Attempt;
import hangman.school.Report;
import hangman.school.WordResult;
import hangman.text.HandoutWording;
import hangman.text.Wording;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.event.ListSelectionListener;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableCellRenderer;

/** Pupils against words, the most missed word first. The names stay in view as it scrolls. */
final class ResultsGrid extends JPanel {
  private static final int CELL = 24;
  private static final int NAMES_WIDTH = 230;
  private static final int STANDING_WIDTH = 100;
  private static final int LONGEST_HEADING = 14;
  private static final int HEADER_HEIGHT = 84;

  private final DefaultTableModel nameRows = Tables.rows("report.words.columns");
  private final JTable names = Tables.table("report.pupil", nameRows);
  private List<Attempt> pupils = List.of();
  private List<Integer> words = List.of();
  private List<String> headings = List.of();
  private final JTable marks = Tables.table("report.grid", new Marks());

  /** {@code onSelection} hears what the selected square says. */
  ResultsGrid(Consumer<String> onSelection) {
    super(new BorderLayout());
    setOpaque(false);
    marks.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
    marks.setCellSelectionEnabled(true);
    marks.setDefaultRenderer(Object.class, new MarkCell());
    marks.getTableHeader().setDefaultRenderer(new UprightHeading());
    marks.getTableHeader().setResizingAllowed(false);
    names.setSelectionModel(marks.getSelectionModel());
    names.setFocusable(false);
    names.setTableHeader(null);
    List.of(names, marks).forEach(table -> Ui.styled(table, "tight"));
    ListSelectionListener selected = event -> onSelection.accept(selectedText());
    marks.getSelectionModel().addListSelectionListener(selected);
    marks.getColumnModel().getSelectionModel().addListSelectionListener(selected);
    JScrollPane pane = Tables.scrolling(marks);
    pane.setRowHeaderView(names);
    add(pane);
  }

  @Override
  public void doLayout() {
    // Neither width follows the zoom by itself.
    names.setPreferredScrollableViewportSize(new Dimension(UIScale.scale(NAMES_WIDTH), 0));
    names.getColumnModel().getColumn(1).setMinWidth(UIScale.scale(STANDING_WIDTH));
    names.getColumnModel().getColumn(1).setMaxWidth(UIScale.scale(STANDING_WIDTH));
    Collections.list(marks.getColumnModel().getColumns())
        .forEach(column -> column.setPreferredWidth(UIScale.scale(CELL)));
    super.doLayout();
  }

  /** Keeps the same pupil and word selected, wherever they have moved to. */
  void show(Report report, List<Report.WordFigures> ranking, UnaryOperator<String> cover) {
    String pupil = marks.getSelectedRow() < 0 ? "" : pupils.get(marks.getSelectedRow()).id();
    int word = marks.getSelectedColumn() < 0 ? -1 : words.get(marks.getSelectedColumn());
    marks.clearSelection();
    int columns = words.size();
    pupils = report.withLaterAttempts();
    words = ranking.stream().map(Report.WordFigures::word).toList();
    headings = ranking.stream().map(tally -> cover.apply(report.entry(tally).word())).toList();
    nameRows.setRowCount(0);
    for (Attempt attempt : pupils) {
      boolean later = report.others().contains(attempt);
      String name = attempt.pupil().name();
      nameRows.addRow(
          new String[] {
            later ? Messages.get("report.later", name) : name, HandoutWording.standing(attempt)
          });
    }
    AbstractTableModel model = (AbstractTableModel) marks.getModel();
    if (columns == words.size()) {
      model.fireTableDataChanged();
      marks.getTableHeader().repaint();
    } else {
      model.fireTableStructureChanged();
      revalidate();
    }
    int row = pupils.stream().map(Attempt::id).toList().indexOf(pupil);
    if (row >= 0 && words.contains(word)) {
      marks.setRowSelectionInterval(row, row);
      marks.setColumnSelectionInterval(words.indexOf(word), words.indexOf(word));
    }
  }

  private String selectedText() {
    int row = marks.getSelectedRow();
    int column = marks.getSelectedColumn();
    return row < 0 || column < 0 ? "" : HandoutWording.guesses(pupils.get(row), words.get(column));
  }

  private final class Marks extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return pupils.size();
    }

    @Override
    public int getColumnCount() {
      return words.size();
    }

    @Override
    public String getColumnName(int column) {
      return headings.get(column);
    }

    @Override
    public Object getValueAt(int row, int column) {
      return pupils.get(row).on(words.get(column)).status().name().toLowerCase(Locale.ROOT);
    }
  }

  private final class MarkCell extends PaintedPanel implements TableCellRenderer {
    private WordResult wordResult = WordResult.NONE;
    private boolean selected;

    @Override
    public Component getTableCellRendererComponent(
        JTable table, Object value, boolean isSelected, boolean focused, int row, int column) {
      wordResult = pupils.get(row).on(words.get(column));
      selected = isSelected;
      getAccessibleContext()
          .setAccessibleName(
              pupils.get(row).pupil().name() + ", " + headings.get(column) + ": " + value);
      return this;
    }

    @Override
    protected void draw(Graphics2D g, double width, double height) {
      double edge = 1.5;
      Shape square = Pen.rounded(edge, edge, width - 2 * edge, height - 2 * edge, 4 * edge);
      boolean won = wordResult.status() == WordResult.Status.WON;
      boolean lost = wordResult.status() == WordResult.Status.LOST;
      Pen.fill(g, (won ? Palette.HIT_SOFT : lost ? Palette.MISS : Palette.TILE).color(), square);
      Palette ink = won ? Palette.HIT : lost ? Palette.ON_ACCENT : Palette.INK;
      WordResultMark.paint(g, wordResult, ink.color(), width / 2, height / 2, width);
      if (selected) {
        Pen.stroke(g, Palette.INK.color(), 1.5 * edge, square);
      }
    }
  }

  private final class UprightHeading extends PaintedPanel implements TableCellRenderer {
    private String text = "";

    @Override
    public Component getTableCellRendererComponent(
        JTable table, Object value, boolean isSelected, boolean focused, int row, int column) {
      text = column >= 0 && column < headings.size() ? headings.get(column) : "";
      getAccessibleContext().setAccessibleName(text);
      return this;
    }

    @Override
    public Dimension getPreferredSize() {
      return UIScale.scale(new Dimension(CELL, HEADER_HEIGHT));
    }

    @Override
    protected void draw(Graphics2D g, double width, double height) {
      double margin = 5;
      g.translate(width / 2, height - margin);
      g.rotate(-Math.PI / 2);
      Font font = marks.getFont().deriveFont(UIScale.unscale(marks.getFont().getSize2D()));
      write(
          g,
          Palette.INK,
          font,
          Wording.shortened(text, LONGEST_HEADING),
          0,
          0,
          height - 2 * margin);
    }
  }
}
