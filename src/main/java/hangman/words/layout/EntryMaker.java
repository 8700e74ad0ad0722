package hangman.words.layout;

import hangman.words.ListNote.Kind;
import hangman.words.ListShape;
import hangman.words.Spreadsheets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a layout to split rows, one after another. It decides nothing but row by row. */
final class EntryMaker {
  private static final int LOOK_AHEAD = 2;
  private static final int LONGEST_CLUE = 10_000;

  private final Part part;
  private final Table table;
  private final Layout layout;
  private final Outcome outcome;
  private final Cards cards;
  private final List<Line> ahead = new ArrayList<>();
  private @Nullable Line above;
  private boolean started;

  /** The last row that gave an entry, held back since its clue may go on. */
  private @Nullable Line held;

  EntryMaker(Part part, Table table, Layout layout, Outcome outcome) {
    this.part = part;
    this.table = table;
    this.layout = layout;
    this.outcome = outcome;
    this.started = !table.header().names().isEmpty();
    this.cards = new Cards(layout, outcome);
  }

  void take(Line row) {
    ahead.add(row);
    if (ahead.size() > LOOK_AHEAD) {
      place(ahead.remove(0));
    }
  }

  void finish() {
    while (!ahead.isEmpty()) {
      place(ahead.remove(0));
    }
    release();
    cards.finish();
  }

  private void place(Line row) {
    if (part.options().kept().contains(row.number())) {
      cards.finish();
      hold(row);
    } else if (row.number() <= layout.skipRows()) {
      leaveOut(row, table.header().names().isEmpty() ? Kind.HEADING_GUESSED : Kind.HEADER);
    } else if (layout.shape() == ListShape.PAIRS) {
      cards.take(row, ahead);
    } else if (row.isHeading()) {
      leaveOut(row, Kind.HEADING);
    } else if (layout.shape() == ListShape.ROWS || part.preamble().isExport() || !started) {
      hold(row);
    } else {
      judge(row);
    }
    started |= row.number() > layout.skipRows();
    above = row.number() > layout.skipRows() ? row : null;
  }

  private void judge(Line row) {
    Titles titles = table.titles();
    Line before = held;
    boolean bare =
        before != null
            && before.width() > 1
            && row.width() == 1
            && !row.isOfTable()
            && layout.isByRows();
    if (table.header().isRepeatedBy(row)
        || (row.isSetApart() && !row.isAlone() && Header.of(row.cells()).evidence(ahead) >= 1)) {
      leaveOut(row, Kind.HEADER);
    } else if (before != null && bare && continues(row, before)) {
      List<String> cells = new ArrayList<>(before.cells());
      cells.add(cells.remove(cells.size() - 1) + " " + row.lead());
      held = before.with(cells);
    } else if (titles.isTitle(new Titles.Place(above, row, ahead))) {
      leaveOut(row, Kind.SECTION_LEFT_OUT);
    } else {
      hold(row);
      if (layout.shape() == null
          && titles.clued()
          && row.isAlone()
          && Phrases.hasLetter(row.lead())) {
        boolean capital = Phrases.isCapitalised(row.lead());
        if (bare && !capital && Phrases.words(row.lead()) > 1) {
          outcome.doubt(Kind.MAYBE_CONTINUED, row.number());
        } else if (bare || (capital && !ahead.isEmpty())) {
          outcome.doubt(Kind.MAYBE_SECTION, row.number());
        }
      }
    }
  }

  private boolean continues(Line row, Line before) {
    String clue = before.cell(before.width() - 1).strip();
    boolean chosen = layout.shape() == ListShape.WRAPPED;
    boolean plain =
        layout.shape() == null && table.titles().continues(row, clue, row.isIndentedUnder(before));
    if (plain) {
      outcome.doubt(Kind.CLUE_CONTINUED, row.number());
    }
    return (chosen || plain) && clue.length() < LONGEST_CLUE;
  }

  private void hold(Line row) {
    release();
    held = row;
  }

  private void leaveOut(Line row, Kind why) {
    release();
    outcome.leftOut(row, row.isHeading() ? Kind.HEADING : why);
  }

  private void release() {
    Line row = held;
    held = null;
    if (row == null) {
      return;
    }
    if (layout.shape() == ListShape.CELLS) {
      giveEveryCell(row);
    } else if (row.isAlone() && part.options().kept().contains(row.number())) {
      give(row, row.lead(), "");
    } else if (row.width() > 2
        && layout.word() == 0
        && layout.clue() == 1
        && table.splitsOnce(part.preamble())) {
      int end = row.width();
      while (end > 1 && row.cell(end - 1).isBlank()) {
        end--;
      }
      give(row, row.cell(0), String.join(layout.separator(), row.cells().subList(1, end)));
    } else {
      give(row, unlabelled(row, layout.word()), unlabelled(row, layout.clue()));
      int period = table.columns().period();
      for (int by = period; by > 0 && by < row.width(); by += period) {
        if (!Phrases.isBlank(row.cell(layout.word() + by))) {
          give(
              row,
              row.cell(layout.word() + by),
              layout.clue() < 0 ? "" : row.cell(layout.clue() + by));
        }
      }
    }
  }

  /** In "Word: gato | Meaning: cat" every row names its columns. */
  private String unlabelled(Line row, int column) {
    String label = table.columns().label(column);
    String cell = row.cell(column);
    boolean labelled =
        !table.columns().label(layout.word()).isEmpty()
            && !layout.separator().isEmpty()
            && table.header().names().isEmpty()
            && cell.strip().startsWith(label);
    return labelled ? cell.strip().substring(label.length()) : cell;
  }

  /** In "Week 1: lamb, comb" the first cell starts with a title. */
  private void giveEveryCell(Line row) {
    boolean unsplit = layout.separator().isEmpty() && !row.isOfTable();
    for (String cell : row.texts()) {
      int colon = cell.indexOf(':');
      String text =
          colon > 0 && Phrases.partAt(cell.substring(0, colon)) >= 0
              ? cell.substring(colon + 1)
              : cell;
      for (String word : text.strip().split(unsplit ? "\\h+" : "\t", -1)) {
        give(row, word, "");
      }
    }
  }

  private void give(Line row, String word, String clue) {
    if (part.preamble().isOwnExport() && !part.isText()) {
      outcome.entry(row, word, clue);
    } else if (part.preamble().isOwnExport()) {
      outcome.entry(row, Spreadsheets.fromText(word), Spreadsheets.fromText(clue));
    } else if (Cloze.isIn(word)) {
      Cloze.entries(word).forEach(gap -> outcome.entry(row, plain(gap.word()), plain(gap.clue())));
    } else {
      outcome.entry(row, plain(word), plain(Cloze.filled(clue)));
    }
  }

  private String plain(String cell) {
    return CellText.of(cell, part.preamble().html());
  }
}
