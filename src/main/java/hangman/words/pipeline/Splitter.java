package hangman.words.pipeline;

import hangman.words.ListNote;
import hangman.words.format.Row;
import hangman.words.format.Row.Kind;
import hangman.words.pipeline.ListRow.Bold;
import hangman.words.pipeline.ListRow.Look;
import hangman.words.text.TextRows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Splits lines into cells, and takes the marks of numbering and of Markdown off every row. */
final class Splitter {
  private static final int MAX_LINES_IN_ROW = 100;

  private final String separator;
  private final boolean table;
  private final LineStyle style;
  private final Consumer<ListRow> next;
  private final Deque<Row> ahead = new ArrayDeque<>();
  private int lastLine;
  private boolean atTop = true;
  private boolean gap;
  private String rule = "";

  /** With {@code table}, a line has any number of cells, which may be quoted. */
  Splitter(String separator, boolean table, LineStyle style, Consumer<ListRow> next) {
    this.separator = separator;
    this.table = table;
    this.style = style;
    this.next = next;
  }

  void take(Row row) {
    ahead.add(row);
    if (ahead.size() > MAX_LINES_IN_ROW) {
      split(ahead.remove());
    }
  }

  void finish() {
    while (!ahead.isEmpty()) {
      split(ahead.remove());
    }
  }

  private void split(Row row) {
    gap |= row.line() > lastLine + 1;
    // The rule under a Markdown table's header has a line but makes no row.
    lastLine = row.line() + (row.kind() == Kind.FIRST_OF_TABLE ? 1 : 0);
    boolean cells = row.kind() == Kind.CELLS || row.kind() == Kind.FIRST_OF_TABLE;
    String text = cells || row.cells().isEmpty() ? "" : row.cells().get(0);
    if (Markdown.isRule(text) && !(table && text.replace(separator, "").isBlank())) {
      rule = text.strip();
      return;
    }
    ListRow split = cells ? ofCells(row) : ofLine(row, text);
    if (split.isContent() && split.filled() == 0) {
      gap = true;
      return;
    }
    atTop &= split.isHeading();
    gap = false;
    rule = "";
    next.accept(split);
  }

  private ListRow ofCells(Row row) {
    List<String> cells = new ArrayList<>(row.cells().size());
    boolean first = true;
    boolean marked = false;
    for (String cell : row.cells()) {
      String unmarked = first && style.marked() ? Markers.strip(cell) : cell;
      marked |= unmarked.length() < cell.length();
      first &= ListRow.isBlank(cell);
      cells.add(Markdown.plain(unmarked));
    }
    return new ListRow(
        row.line(), cells, row.kind(), new Look(0, 0, Bold.NONE, gap, rule), marked, null);
  }

  private ListRow ofLine(Row row, String text) {
    if (text.length() >= TextRows.LONGEST_LINE) {
      Look look = new Look(0, 0, Bold.NONE, gap, rule);
      return new ListRow(
          row.line(), List.of(), Kind.PARAGRAPH, look, false, ListNote.Kind.TOO_LONG);
    }
    int hashes = hashes(text);
    String bare = hashes == 0 ? text : text.substring(hashes).replaceFirst(" #+ *$", "").strip();
    boolean heading = hashes > 0 || row.kind() == Kind.HEADING;
    if (heading && (hashes == 1 || !style.headingsAreWords())) {
      Look look = new Look(0, hashes, Bold.NONE, gap, rule);
      return new ListRow(
          row.line(), List.of(Markdown.plain(bare)), Kind.HEADING, look, false, null);
    }
    String unmarked = style.marked() ? Markers.strip(bare) : bare;
    boolean marked = unmarked.length() < bare.length() || row.kind() == Kind.ITEM;
    int indent = table && !marked && text.startsWith(separator) ? 0 : Markdown.indent(text);
    Look look = new Look(indent, 0, Markdown.bold(unmarked), gap, rule);
    String line = separator.equals(Separators.BOLD) ? unmarked : Markdown.plain(unmarked);
    List<String> cells = Separators.split(line, separator, table);
    if (style.lenient() && cells.size() == 1 && (marked || !(atTop || gap || table))) {
      cells = Separators.atAnotherTyped(line, separator, marked);
    }
    if (line.indexOf('"') < 0 || cells.stream().noneMatch(cell -> cell.strip().startsWith("\""))) {
      return new ListRow(row.line(), cells, Kind.PARAGRAPH, look, marked, null);
    }
    Quotes.Parsed quoted = quoted(line, cells);
    return new ListRow(row.line(), quoted.cells(), Kind.PARAGRAPH, look, marked, quoted.flaw());
  }

  private Quotes.Parsed quoted(String line, List<String> cells) {
    if (!table) {
      return new Quotes.Parsed(cells.stream().map(Quotes::without).toList(), 0, null);
    }
    Quotes.Parsed parsed = Quotes.parse(line, cells, separator, ahead);
    for (int taken = 0; taken < parsed.moreLines(); taken++) {
      lastLine = ahead.remove().line();
    }
    return parsed;
  }

  /** How many #s start a heading or a comment. One may also name a column, or start a header. */
  private int hashes(String line) {
    if (!line.startsWith("#") || (table && line.substring(1).strip().startsWith(separator))) {
      return 0;
    }
    int level = Markdown.headingLevel(line);
    boolean comment =
        level == 0
            && atTop
            && style.hashStartsComment()
            && !line.startsWith("#\t")
            && !new HeaderRow(Separators.split(line, separator, table)).isCertain();
    return comment ? 1 : level;
  }
}
