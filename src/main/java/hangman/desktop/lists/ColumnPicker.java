package hangman.desktop.lists;

import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.game.Characters;
import hangman.messages.Messages;
import hangman.text.Wording;
import hangman.words.ListOptions;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;

/** Shows the top of each of a file's columns, so that the words and the clues can be pointed at. */
final class ColumnPicker extends JScrollPane {
  private static final int MOST_COLUMNS = 100;
  private static final int SAMPLE_CELLS = 3;
  private static final int LONGEST_SAMPLE = 60;

  private final BooleanSupplier hidden;
  private final Consumer<UnaryOperator<ListOptions>> correct;
  private final JPanel strip = Ui.panel("insets 0, gap 4, nogrid, fillx", "", "");
  private final List<ColumnCard> cards = new ArrayList<>();
  private int word;
  private int clue;

  ColumnPicker(BooleanSupplier hidden, Consumer<UnaryOperator<ListOptions>> correct) {
    this.hidden = hidden;
    this.correct = correct;
    setViewportView(strip);
    setVerticalScrollBarPolicy(VERTICAL_SCROLLBAR_NEVER);
    setBorder(BorderFactory.createEmptyBorder());
    setOpaque(false);
    getViewport().setOpaque(false);
  }

  /** The cards stay while the columns are the same, so that the focus stays too. */
  void show(List<List<String>> firstRows, int wordColumn, int clueColumn) {
    word = wordColumn;
    clue = clueColumn;
    int width = Math.min(MOST_COLUMNS, firstRows.stream().mapToInt(List::size).max().orElse(0));
    if (width != cards.size()) {
      cards.clear();
      strip.removeAll();
      for (int column = 0; column < width; column++) {
        cards.add(new ColumnCard(column));
        strip.add(cards.get(column), "growx, sg");
      }
    }
    cards.forEach(card -> card.take(firstRows));
    refresh();
  }

  int columns() {
    return cards.size();
  }

  void refresh() {
    cards.forEach(ColumnCard::refresh);
  }

  /** A scroll bar adds to the height, where it would otherwise cover the buttons. */
  @Override
  public Dimension getMinimumSize() {
    Dimension size = strip.getPreferredSize();
    boolean scrolls = getWidth() > 0 && size.width > getWidth();
    return new Dimension(
        0, size.height + (scrolls ? getHorizontalScrollBar().getPreferredSize().height : 0));
  }

  @Override
  public Dimension getPreferredSize() {
    return getMinimumSize();
  }

  private void choose(int wordColumn, int clueColumn) {
    word = wordColumn;
    clue = clueColumn;
    refresh();
    correct.accept(
        options -> options.withSwap(false).withWordColumn(wordColumn).withClueColumn(clueColumn));
  }

  /** The two columns change places when one is pointed at as the other. */
  private void pointAtWords(int column) {
    choose(column, column == clue ? word : clue);
  }

  private void pointAtClues(int column) {
    if (column != word) {
      choose(word, column == clue ? ListOptions.NO_CLUE : column);
    } else if (clue != ListOptions.NO_CLUE) {
      choose(clue, word);
    }
  }

  private final class ColumnCard extends JPanel {
    private final int column;
    private final JLabel top = Ui.label("", "strong");
    private final JLabel below = Ui.label("", "small muted");
    private final JToggleButton words;
    private final JToggleButton clues;
    private List<String> cells = List.of();

    ColumnCard(int column) {
      super(Ui.grid("insets 4 8 2 8, gap 2 0, wrap, fillx", "[fill]"));
      this.column = column;
      Ui.styled(this, "column").setOpaque(false);
      words = role("columns.words", () -> pointAtWords(column));
      clues = role("columns.clues", () -> pointAtClues(column));
      add(top, "w 0:0");
      add(below, "w 0:0");
      add(words, "split, growx, gapright 2");
      add(clues, "growx");
    }

    private JToggleButton role(String key, Runnable action) {
      JToggleButton button = Ui.styled(Ui.wire(new JToggleButton(), key, action), "role");
      button.setName(key + "." + (column + 1));
      button.addFocusListener(
          new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
              scrollRectToVisible(new Rectangle(getSize()));
            }
          });
      return button;
    }

    /** A title has a row to itself, and says nothing of the column that it starts in. */
    void take(List<List<String>> firstRows) {
      cells =
          firstRows.stream()
              .filter(row -> row.stream().filter(cell -> !cell.isBlank()).count() > 1)
              .filter(row -> column < row.size() && !row.get(column).isBlank())
              .map(row -> Wording.shortened(Characters.tidy(row.get(column)), LONGEST_SAMPLE))
              .limit(1 + SAMPLE_CELLS)
              .toList();
    }

    void refresh() {
      List<String> shown =
          cells.stream().map(cell -> hidden.getAsBoolean() ? Tables.COVER : cell).toList();
      String name = Messages.get("columns.column", column + 1);
      top.setText(shown.isEmpty() ? name : shown.get(0));
      below.setText(shown.size() < 2 ? " " : String.join(" · ", shown.subList(1, shown.size())));
      words.setSelected(column == word);
      clues.setSelected(column == clue);
      clues.setEnabled(column != word || clue != ListOptions.NO_CLUE);
      for (JToggleButton button : List.of(words, clues)) {
        button.getAccessibleContext().setAccessibleName(button.getText() + ", " + name);
        button.getAccessibleContext().setAccessibleDescription(String.join(", ", shown));
      }
    }
  }
}
