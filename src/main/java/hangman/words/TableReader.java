package hangman.words;

import hangman.words.ListException.Reason;
import hangman.words.ListNote.Kind;
import java.util.List;

/** Reads every format made of lines: plain lists, CSV, TSV, and Quizlet and Anki exports. */
final class TableReader {
  private final ListEncoding text;
  private final ListOptions options;
  private final ListNotes notes;
  private final ListPreamble preamble;
  private final boolean marked;
  private final String separator;
  private final ListHeading heading;
  private final int skipRows;
  private final List<ListRow> body;
  private final HeaderRow header;
  private final boolean html;
  private final boolean cards;

  TableReader(ListEncoding text, ListOptions options, ListNotes notes) {
    this.text = text;
    this.options = options;
    this.notes = notes;
    String sample = text.sample();
    preamble = new ListPreamble(sample);
    marked = preamble.lines() == 0 && ListMarkers.areUsed(rows(sample, "", false));
    String given = options.separator() != null ? options.separator() : preamble.separator();
    separator =
        given != null
            ? given
            : SeparatorGuess.of(
                candidate -> belowSkipped(rows(sample, candidate, marked)), text, notes);
    List<ListRow> rows = rows(sample, separator, marked);
    Integer skip = options.skipRows();
    // Anki never writes a header row.
    heading =
        skip == null && preamble.html() == null
            ? ListHeading.find(rows, notes)
            : ListHeading.within(rows, skip == null ? 0 : skip);
    int headingEnd = heading.rows() == 0 ? preamble.lines() : rows.get(heading.rows() - 1).line();
    skipRows = skip == null ? headingEnd : Math.max(0, skip);
    body = rows.subList(heading.rows(), rows.size());
    header = heading.header().width() > 0 ? heading.header() : preamble.header(separator);
    html =
        preamble.html() != null
            ? preamble.html()
            : heading.header().width() == 0 && CardMarkup.isIn(body);
    cards = html || preamble.html() != null;
  }

  ListLayout read(String name, EntryFilter filter) throws ListException {
    ListColumns columns = new ListColumns(body, header, preamble);
    Integer chosenWord = options.wordColumn();
    Integer chosenClue = options.clueColumn();
    int taken = chosenClue == null ? ListOptions.NO_CLUE : Math.max(chosenClue, -1);
    boolean spread =
        taken < 0
            && (chosenWord == null || chosenWord == 0)
            && (isNumberedGrid() || isRunOfWords());
    int word = spread ? 0 : chosenWord != null ? chosenWord : columns.word(taken, notes);
    int clue = spread || chosenClue != null ? taken : columns.clue(word);
    if (chosenClue == null && clue < 0 && columns.width() == 1 && !separator.isEmpty()) {
      // The first clue may come after the sample.
      clue = 1;
    }
    int width = Math.max(columns.width(), separator.isEmpty() ? 1 : 2);
    if (word < 0 || (!body.isEmpty() && Math.max(word, clue) >= width)) {
      throw new ListException(Reason.NO_SUCH_COLUMN, name, width);
    }
    if (!spread && chosenClue == null && isDoubtfulSingleRow()) {
      notes.add(Kind.SINGLE_ROW, body.get(0).line());
    }
    if (!spread && chosenClue == null && chosenWord == null && isLikeGrid()) {
      notes.add(Kind.MAYBE_GRID, 0);
    }
    stream(filter, spread, word, clue, word == 0 && clue == 1 && isSplitOnce());
    String title = heading.title().isEmpty() ? preamble.deck() : heading.title();
    return new ListLayout(
        text.charset(), separator, skipRows, word, clue, width, true, title, header.language(word));
  }

  private void stream(EntryFilter filter, boolean spread, int word, int clue, boolean restIsClue)
      throws ListException {
    ListRows rows = new ListRows(text.reader(), separator, preamble, marked);
    for (ListRow row = rows.next(); row != null; row = rows.next()) {
      if (row.line() <= skipRows) {
        continue;
      }
      Kind flaw = row.flaw();
      // Between tabs nothing needs quoting, so a lone quote is ordinary text.
      if (flaw != null && !(flaw == Kind.OPEN_QUOTE && separator.equals("\t"))) {
        notes.add(flaw, row.line());
      }
      if (spread) {
        for (String cell : row.texts()) {
          for (String item : cell.split(marked ? "\\h{2,}" : "\t", -1)) {
            filter.offer(row.line(), plain(marked ? ListMarkers.strip(item) : item), "");
          }
        }
      } else if (!row.isUnreadable()) {
        String written = restIsClue ? afterFirstCell(row) : row.cell(clue);
        filter.offer(row.line(), plain(row.cell(word)), plain(written));
      }
    }
  }

  private List<ListRow> rows(String sample, String separator, boolean marked) {
    return ListRows.sample(sample, separator, preamble, marked);
  }

  /** Skipped lines say nothing of the separator, except for a header. */
  private List<ListRow> belowSkipped(List<ListRow> rows) {
    Integer skip = options.skipRows();
    return skip == null
        ? rows
        : rows.stream()
            .filter(row -> row.line() > skip || new HeaderRow(row.cells()).isCertain())
            .toList();
  }

  private String plain(String cell) {
    return Spreadsheets.fromText(cards ? CardMarkup.strip(cell, html) : cell);
  }

  private String afterFirstCell(ListRow row) {
    int end = row.width();
    while (end > 1 && row.cell(end - 1).isBlank()) {
      end--;
    }
    return String.join(separator, row.cells().subList(1, end));
  }

  private boolean isPunctuation() {
    return (separator.equals(",") || separator.equals(";")) && preamble.lines() == 0;
  }

  /** Whether clues hold the separator unquoted, as Quizlet's do, so that rows split only once. */
  private boolean isSplitOnce() {
    if (!isPunctuation() || header.width() > 0) {
      return isPunctuation() && header.width() == 2;
    }
    long pairs = body.stream().filter(row -> row.width() == 2).count();
    return pairs * 5 >= body.size()
        || body.stream()
            .allMatch(row -> !row.cell(1).startsWith(" ") && row.cell(2).startsWith(" "));
  }

  /** Whether the list is "cat, dog, fish", on one line or wrapped over several. */
  private boolean isRunOfWords() {
    if (!isPunctuation() || header.width() > 0 || body.isEmpty() || body.get(0).filled() < 3) {
      return false;
    }
    List<String> cells = body.stream().flatMap(row -> row.texts().stream()).toList();
    long single = cells.stream().filter(cell -> ListRow.words(cell) == 1).count();
    boolean mostlySingle = single * 4 >= cells.size() * 3L;
    boolean spaced = body.stream().allMatch(row -> row.filled() < 2 || row.cell(1).startsWith(" "));
    boolean run = body.size() == 1 || (mostlySingle && spaced);
    if (run && (body.size() > 1 || !mostlySingle) && options.clueColumn() == null) {
      notes.add(Kind.EVERY_CELL_A_WORD, 0);
    }
    return run;
  }

  /** Whether a numbered list is set in columns, as on a worksheet. */
  private boolean isNumberedGrid() {
    long numbered =
        body.stream()
            .filter(row -> row.filled() > 1)
            .map(row -> row.texts().get(1))
            .filter(cell -> cell.matches("\\d+[.)]\\h.*"))
            .count();
    return marked && separator.isBlank() && numbered * 2 > body.size();
  }

  /** Unnamed columns of different single words could as well be one list set in a grid. */
  private boolean isLikeGrid() {
    if (header.width() > 0 || cards || body.size() < 2 || body.get(1).filled() < 3) {
      return false;
    }
    List<String> cells = body.stream().flatMap(row -> row.texts().stream()).toList();
    return cells.stream().allMatch(cell -> cell.codePoints().allMatch(Character::isLetter))
        && cells.stream().distinct().count() == cells.size();
  }

  /** One row alone could be a word and its clue, a phrase, or several words. */
  private boolean isDoubtfulSingleRow() {
    return body.size() == 1
        && header.width() == 0
        && preamble.lines() == 0
        && options.separator() == null
        && (separator.isEmpty()
            ? ListRow.words(body.get(0).cell(0)) > 5
            : body.get(0).filled() > (separator.equals(",") || separator.equals(":") ? 1 : 2));
  }
}
