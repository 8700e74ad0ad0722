package hangman.words.layout;

import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import hangman.words.format.Row;
import hangman.words.text.Preamble;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sample as one separator splits it: where its entries start, and what its rows are like.
 *
 * @param rows all of them, with the titles and the header
 * @param skipRows the last line of the titles and the header, or 0
 * @param doubt what may be wrong with that
 */
record Table(
    String separator,
    List<Line> rows,
    int skipRows,
    @Nullable ListNote doubt,
    Header header,
    Titles titles,
    Columns columns) {
  /** How many rows are evidence of what the one above them is. */
  private static final int ROWS_BELOW = 30;

  /** With {@code headed} false, no row is taken for the names of columns. */
  static Table of(Part part, String separator, boolean headed) {
    List<Line> rows = Splitter.split(part.lines(), separator);
    Integer chosen = part.skipRows();
    int start =
        chosen == null
            ? titlesAtTop(part, rows)
            : (int) rows.stream().filter(row -> row.number() <= chosen).count();
    Header header = headed ? Header.of(part.preamble().columnNames(separator)) : Header.NONE;
    ListNote doubt = null;
    int place = chosen == null ? start : start - 1;
    if (headed
        && place >= 0
        && place < rows.size()
        && (!part.preamble().isExport() || part.preamble().isOwnExport())) {
      Line row = rows.get(place);
      double evidence =
          evidence(part, row, rows.subList(place + 1, Math.min(rows.size(), place + ROWS_BELOW)));
      boolean isHeader = evidence > 0.5;
      header = isHeader ? Header.of(row.cells()) : part.headerBefore(row);
      start = chosen == null && isHeader ? start + 1 : start;
      if (chosen == null && Math.abs(evidence - 0.5) < 0.25) {
        doubt =
            new ListNote(
                isHeader ? Kind.HEADING_GUESSED : Kind.MAYBE_HEADING, row.number(), List.of());
      }
    }
    List<Line> body = rows.subList(start, rows.size());
    return new Table(
        separator,
        rows,
        chosen != null ? chosen : start == 0 ? 0 : rows.get(start - 1).number(),
        doubt,
        header,
        Titles.of(rows, start, part.aside()),
        Columns.of(
            body.stream().filter(row -> !row.isHeading()).toList(), header, part.preamble()));
  }

  private static int titlesAtTop(Part part, List<Line> rows) {
    Titles titles = Titles.of(rows, 0, part.aside());
    int count = 0;
    while (count < rows.size() && !part.preamble().isExport()) {
      Line row = rows.get(count);
      Titles.Place place =
          new Titles.Place(null, row, rows.subList(count + 1, Math.min(rows.size(), count + 3)));
      // A title may have others between it and the entries.
      boolean aboveTitle =
          titles.clued()
              && row.isAlone()
              && Phrases.isCapitalised(row.lead())
              && count < 3
              && !place.below().isEmpty()
              && Phrases.isCapitalised(place.below().get(0).lead())
              && place.below().get(0).isAlone();
      if (!row.isHeading()
          && (!(titles.isTitle(place) || aboveTitle) || Header.of(row.cells()).namesParts())) {
        break;
      }
      count++;
    }
    return count;
  }

  private static double evidence(Part part, Line row, List<Line> below) {
    Header header = Header.of(row.cells());
    if (part.preamble().isOwnExport() || row.look().marked()) {
      return part.preamble().isOwnExport() ? 1 : 0;
    }
    if (row.isAlone()) {
      boolean apart = below.size() > 1 && below.get(0).isSetApart() && !below.get(1).isSetApart();
      boolean named =
          header.roles().contains(Header.Role.WORD)
              || header.roles().contains(Header.Role.LANGUAGE);
      return !below.isEmpty() && (named || apart) ? 0.4 : 0;
    }
    if (below.isEmpty()
        ? header.roles().contains(Header.Role.UNKNOWN)
        : Separators.isSpaced(row) && below.stream().allMatch(next -> next.width() < row.width())) {
      return 0;
    }
    // Markdown and JSON say that a table's first row is its header; a document does not.
    boolean declared = part.isText() && row.look().kind() == Row.Kind.FIRST_OF_TABLE;
    return header.evidence(below) + (declared ? 0.55 : 0);
  }

  /** Whether the rest of a line is the clue, separators and all. */
  boolean splitsOnce(Preamble preamble) {
    return columns.ragged()
        && !separator.isBlank()
        && !separator.equals("|")
        && !preamble.isTable();
  }
}
