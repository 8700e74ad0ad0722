package hangman.words.pipeline;

import hangman.words.ListNote.Kind;
import hangman.words.format.Row;
import hangman.words.pipeline.RowRoles.Around;
import hangman.words.pipeline.RowRoles.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the titles and the header at the top of a list.
 *
 * @param runOfWords whether the rows look like words parted by commas, any of which may happen to
 *     be a column's name
 * @param oneColumn whether the lines are the cells of a sheet or table
 * @param text whether a table is Markdown's, whose first row is always its header
 */
record HeadingGuess(List<ListRow> sample, boolean runOfWords, boolean oneColumn, boolean text) {
  private static final int MAX_ROWS = 10;
  private static final int MAX_TITLES = 3;

  /** Only a header that no list would have as an entry is skipped without a note. */
  Heading find(@Nullable RowRoles roles, Warnings notes) {
    Heading certain = certainHeader(notes);
    if (certain != null) {
      return certain;
    }
    if (sample.size() < 2) {
      return Heading.of(sample, 0, HeaderRow.NONE);
    }
    int titles = Math.max(titles(), roles == null ? 0 : asides(roles));
    ListRow first = sample.get(titles);
    List<ListRow> rest = sample.subList(titles + 1, sample.size());
    HeaderRow header = new HeaderRow(first.cells());
    boolean named =
        header.isPossible()
            && hasShortCells(first)
            && !header.isLikeEntry()
            && !isAmongWords(header, titles)
            && (rest.isEmpty() || !repeatsBelow(first, rest.get(0)));
    boolean isHeader = !rest.isEmpty() && looksLikeHeader(first, named, header, rest);
    noteSkipped(isHeader ? titles + 1 : titles, notes);
    if (isHeader) {
      return Heading.of(sample, titles + 1, header);
    }
    if (named
        || (header.isPossible() && aloneHasCapitals(first, rest))
        || (first.filled() > 1 && rest.size() > 2 && aloneHasCapitals(first, rest))
        || (titles == 0 && (standsApart(first, rest) || aloneLacksClue(first, rest)))) {
      notes.add(Kind.MAYBE_HEADING, first.line());
    }
    return Heading.of(sample, titles, HeaderRow.NONE);
  }

  private @Nullable Heading certainHeader(Warnings notes) {
    int wide = 0;
    for (int i = 0; i < Math.min(sample.size(), MAX_ROWS) && wide < MAX_TITLES; i++) {
      ListRow row = sample.get(i);
      if (row.marked()
          || (row.kind() == Row.Kind.FIRST_OF_TABLE && wide > 0 && !sample.get(i - 1).isLine())) {
        break;
      }
      if (row.filled() > 1) {
        HeaderRow header = new HeaderRow(row.cells());
        boolean last = i + 1 == sample.size();
        if (header.isCertain()
            && !isAmongWords(header, i)
            && (last || !repeatsBelow(row, sample.get(i + 1)))
            && (wide == 0 || (!last && hasShortCells(row) && !opensSecondTable(i)))) {
          noteSkipped(wide > 0 || i > MAX_TITLES ? i : 0, notes);
          return Heading.of(sample, i + 1, header);
        }
        wide++;
      }
    }
    return null;
  }

  /** A Markdown table above this row has a header of its own. */
  private boolean opensSecondTable(int place) {
    return text && sample.subList(0, place).stream().anyMatch(row -> !row.isLine());
  }

  /** In "the, of, words, number" most cells name no column, and the rows below are the same. */
  private boolean isAmongWords(HeaderRow header, int place) {
    List<ListRow> rows = sample.subList(place, sample.size());
    ListRow row = rows.get(0);
    if (rows.size() == 1) {
      return row.filled() > 2 && !header.isAllKnown();
    }
    boolean ragged = runOfWords && rows.stream().anyMatch(other -> other.filled() != row.filled());
    return !(ragged ? header.isAllKnown() : header.isMostlyKnown())
        && !aloneHasCapitals(row, rows.subList(1, rows.size()))
        && (runOfWords || Grids.isOfSingleWords(rows));
  }

  /** An entry's "noun" or "week 1" comes again in its column; a header's names do not. */
  private static boolean repeatsBelow(ListRow row, ListRow below) {
    int same = 0;
    for (int column = 0; column < row.width(); column++) {
      same += !row.cell(column).isBlank() && row.cell(column).equals(below.cell(column)) ? 1 : 0;
    }
    return same > 0
        && row.filled() > 2
        && same < row.filled()
        && !new HeaderRow(below.cells()).isCertain()
        && !Heading.isCapitalised(row);
  }

  private void noteSkipped(int rows, Warnings notes) {
    for (ListRow row : sample.subList(0, rows)) {
      notes.add(Kind.HEADING_GUESSED, row.line());
    }
  }

  /** How many leading rows would be left out as titles or notes further down. */
  private int asides(RowRoles roles) {
    int count = 0;
    while (count < sample.size() - 2
        && roles.of(sample.get(count), new Around(null, sample.get(count + 1), HeaderRow.NONE))
            == Role.ASIDE) {
      count++;
    }
    return count;
  }

  /** How many leading rows lack what all the others have: a number, a clue or being one word. */
  private int titles() {
    int most = Math.min(MAX_TITLES, sample.size() - 2);
    for (int count = 1; count <= most; count++) {
      List<ListRow> top = sample.subList(0, count);
      List<ListRow> rest = sample.subList(count, sample.size());
      ListRow last = top.get(count - 1);
      if (top.stream().noneMatch(ListRow::marked) && rest.get(0).marked()) {
        return count;
      }
      if (last.filled() > 1 || last.marked()) {
        break;
      }
      String text = last.texts().get(0);
      boolean gap = hasGap(last, rest);
      boolean phrase = ListRow.words(text) > 1;
      boolean clued =
          rest.stream().filter(row -> row.filled() > 1).count() * 10 >= rest.size() * 9L;
      if ((text.endsWith(":") && !rest.get(0).cell(0).endsWith(":"))
          || (clued && rest.get(0).filled() > 1 && (gap || phrase || last.width() == 1))
          || (gap && ListRow.words(top.get(0).texts().get(0)) > 1 && areSingleWords(rest))) {
        return count;
      }
    }
    return 0;
  }

  private boolean looksLikeHeader(
      ListRow first, boolean named, HeaderRow header, List<ListRow> rest) {
    if ((text && first.kind() == Row.Kind.FIRST_OF_TABLE) || header.namesParts()) {
      return true;
    }
    if (first.filled() < 2) {
      return named
          && (oneColumn || !first.isLine() || (rest.size() > 2 && aloneHasCapitals(first, rest)));
    }
    for (int column = 0; column < first.width() && rest.size() > 1; column++) {
      int at = column;
      if (EntryFilter.hasLetter(first.cell(at))
          && rest.stream().allMatch(row -> isNumber(row.cell(at)))) {
        return true;
      }
    }
    if (aloneHasCapitals(first, rest)) {
      return named || (!first.isLine() && rest.size() > 2);
    }
    return named
        && !header.couldBeVocabulary()
        && (first.filled() > 2
            || header.namesClue()
            || (header.namesLanguage() && !header.isAllKnown()));
  }

  /** Whether the first line of a plain list is unlike the others. */
  private static boolean standsApart(ListRow first, List<ListRow> rest) {
    String text = first.texts().get(0);
    int words = ListRow.words(text);
    boolean wordy = words > 2 || (words == 2 && text.chars().anyMatch(Character::isDigit));
    return first.filled() == 1
        && rest.size() > 1
        && (hasGap(first, rest) || (wordy && areSingleWords(rest)));
  }

  private static boolean aloneLacksClue(ListRow first, List<ListRow> rest) {
    return first.filled() == 1
        && rest.size() > 2
        && rest.stream().allMatch(row -> row.filled() > 1);
  }

  /** Whether a blank line follows a row, in a list that is not double-spaced. */
  private static boolean hasGap(ListRow row, List<ListRow> rest) {
    return rest.get(0).line() > row.line() + 1 && rest.get(1).line() == rest.get(0).line() + 1;
  }

  private static boolean areSingleWords(List<ListRow> rows) {
    return rows.stream().filter(row -> ListRow.words(row.texts().get(0)) == 1).count() * 10
        >= rows.size() * 9L;
  }

  private static boolean hasShortCells(ListRow row) {
    return row.cells().stream().allMatch(cell -> ListRow.words(cell) <= (row.width() > 2 ? 4 : 2));
  }

  private static boolean aloneHasCapitals(ListRow first, List<ListRow> rest) {
    return Heading.isCapitalised(first) && rest.stream().noneMatch(Heading::isCapitalised);
  }

  private static boolean isNumber(String cell) {
    return !EntryFilter.hasLetter(cell) && cell.chars().anyMatch(Character::isDigit);
  }
}
