package hangman.words;

import hangman.game.Characters;
import hangman.words.ListNote.Kind;
import java.util.List;

/**
 * The title and header rows at the top of a list.
 *
 * @param rows how many of the sample's rows they are
 */
record ListHeading(int rows, String title, HeaderRow header) {
  private static final ListHeading NONE = new ListHeading(0, "", HeaderRow.NONE);
  private static final int MAX_ROWS = 10;
  private static final int MAX_TITLES = 3;

  /** The heading in the lines that the user chose to skip. */
  static ListHeading within(List<ListRow> sample, int lines) {
    int rows = (int) sample.stream().filter(row -> row.line() <= lines).count();
    HeaderRow last = rows == 0 ? HeaderRow.NONE : new HeaderRow(sample.get(rows - 1).cells());
    return of(sample, rows, last.isPossible() ? last : HeaderRow.NONE);
  }

  /** Only a header that no list would have as an entry is skipped without a note. */
  static ListHeading find(List<ListRow> sample, ListNotes notes) {
    int wide = 0;
    for (int i = 0; i < Math.min(sample.size(), MAX_ROWS) && wide < MAX_TITLES; i++) {
      ListRow row = sample.get(i);
      if (row.filled() > 1) {
        HeaderRow header = new HeaderRow(row.cells());
        if (header.isCertain() && (wide == 0 || (i + 1 < sample.size() && hasShortCells(row)))) {
          noteSkipped(sample.subList(0, wide > 0 || i > MAX_TITLES ? i : 0), notes);
          return of(sample, i + 1, header);
        }
        wide++;
      }
    }
    if (sample.size() < 2) {
      return NONE;
    }
    int rows = titles(sample);
    ListRow first = sample.get(rows);
    List<ListRow> rest = sample.subList(rows + 1, sample.size());
    HeaderRow header = new HeaderRow(first.cells());
    boolean named = header.isPossible() && hasShortCells(first);
    boolean isHeader = !rest.isEmpty() && looksLikeHeader(first, named, header, rest);
    noteSkipped(sample.subList(0, isHeader ? rows + 1 : rows), notes);
    if (isHeader) {
      return of(sample, rows + 1, header);
    }
    if (named
        || (header.isPossible() && aloneHasCapitals(first, rest))
        || (rows == 0 && (standsApart(first, rest) || aloneLacksClue(first, rest)))) {
      notes.add(Kind.MAYBE_HEADING, first.line());
    }
    return of(sample, rows, HeaderRow.NONE);
  }

  private static ListHeading of(List<ListRow> sample, int rows, HeaderRow header) {
    boolean titled = rows > (header.width() == 0 ? 0 : 1);
    String title = titled ? Characters.tidy(String.join(" ", sample.get(0).texts())) : "";
    return new ListHeading(rows, title.replaceFirst(" ?:$", ""), header);
  }

  private static void noteSkipped(List<ListRow> rows, ListNotes notes) {
    for (ListRow row : rows) {
      notes.add(Kind.HEADING_GUESSED, row.line());
    }
  }

  /** How many leading rows lack what all the others have: a number, a clue or being one word. */
  private static int titles(List<ListRow> sample) {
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

  private static boolean looksLikeHeader(
      ListRow first, boolean named, HeaderRow header, List<ListRow> rest) {
    if (first.filled() < 2) {
      return false;
    }
    for (int column = 0; column < first.width() && rest.size() > 1; column++) {
      int at = column;
      if (EntryFilter.hasLetter(first.cell(at))
          && rest.stream().allMatch(row -> isNumber(row.cell(at)))) {
        return true;
      }
    }
    return named && (first.filled() > 2 || header.namesClue() || aloneHasCapitals(first, rest));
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
    return isCapitalised(first) && rest.stream().noneMatch(ListHeading::isCapitalised);
  }

  private static boolean isCapitalised(ListRow row) {
    return row.texts().stream().allMatch(text -> Character.isUpperCase(text.charAt(0)));
  }

  private static boolean isNumber(String cell) {
    return !EntryFilter.hasLetter(cell) && cell.chars().anyMatch(Character::isDigit);
  }
}
