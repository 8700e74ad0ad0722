package hangman.words.layout;

import hangman.words.format.Row;
import hangman.words.layout.Line.Look;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Splits lines into cells. Given a separator, it takes each cell of a table for a line. */
final class Splitter {
  private static final int MAX_LINES_IN_ROW = 100;

  private final String separator;
  private final Outcome outcome;
  private final Consumer<Line> next;
  private final Deque<Line> ahead = new ArrayDeque<>();
  private boolean atTop = true;
  private boolean afterEmptyRow;

  Splitter(String separator, Outcome outcome, Consumer<Line> next) {
    this.separator = separator;
    this.outcome = outcome;
    this.next = next;
  }

  static List<Line> split(List<Line> lines, String separator) {
    List<Line> rows = new ArrayList<>();
    Splitter splitter = new Splitter(separator, new Trial(), rows::add);
    lines.forEach(splitter::take);
    splitter.finish();
    return rows;
  }

  void take(Line line) {
    ahead.add(line);
    if (ahead.size() > MAX_LINES_IN_ROW) {
      split(ahead.remove());
    }
  }

  void finish() {
    while (!ahead.isEmpty()) {
      split(ahead.remove());
    }
  }

  private void split(Line line) {
    if (line.isHeading() || (line.isOfTable() && separator.isEmpty())) {
      pass(line);
    } else if (!line.isOfTable()) {
      pass(line.with(cells(line, line.cell(0))));
    } else {
      boolean numbered = line.look().marked() || !Phrases.hasLetter(line.lead());
      Look look = new Look(Row.Kind.PARAGRAPH, 0, 0, numbered, false, line.look().above());
      for (String text : line.texts()) {
        if (Phrases.hasLetter(text)) {
          pass(new Line(line.number(), cells(line, text), look));
        }
      }
    }
  }

  /** A row of empty cells is a gap above the next. */
  private void pass(Line row) {
    Look look = row.look();
    boolean empty = row.lead().isEmpty();
    if (!empty) {
      atTop &= row.isHeading();
      next.accept(
          !afterEmptyRow
              ? row
              : new Line(
                  row.number(),
                  row.cells(),
                  new Look(
                      look.kind(),
                      look.hashes(),
                      look.indent(),
                      look.marked(),
                      look.emphasised(),
                      Line.GAP)));
    }
    afterEmptyRow = empty;
  }

  private List<String> cells(Line line, String text) {
    boolean columns = Separators.makesColumns(separator);
    List<String> cells = Separators.split(text, separator);
    if (cells.size() == 1 && (line.look().marked() || !(atTop || line.isSetApart() || columns))) {
      cells = Separators.splitAtAnother(line, cells.get(0), separator);
    }
    if (text.indexOf('"') < 0 || cells.stream().noneMatch(cell -> cell.strip().startsWith("\""))) {
      return cells;
    }
    if (!columns) {
      return cells.stream().map(Quotes::without).toList();
    }
    Quotes.Parsed parsed = Quotes.parse(text, cells, separator, ahead);
    for (int taken = 0; taken < parsed.moreLines(); taken++) {
      ahead.remove();
    }
    if (parsed.flaw() != null) {
      outcome.doubt(parsed.flaw(), line.number());
    }
    return parsed.cells();
  }
}
