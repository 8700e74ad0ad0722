package hangman.words;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import hangman.words.ListNote.Kind;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits text into rows. Quoting is judged row by row, since a Quizlet export or a typed list has
 * quotes that are only quotes, and a CSV parser would let one of them swallow the rest.
 */
final class ListRows {
  /** Stands for any dash between spaces, since word processors change some and not others. */
  static final String DASH = " - ";

  private static final int SAMPLE_ROWS = 200;
  private static final int MAX_LINES_IN_ROW = 100;

  private final ListLines lines;
  private final String separator;
  private final boolean table;
  private final boolean marked;

  ListRows(Reader text, String separator, ListPreamble preamble, boolean marked) {
    this.lines = new ListLines(text);
    this.separator = separator;
    this.table = isTable(separator) || separator.equals(preamble.separator());
    this.marked = marked;
    for (int i = 0; i < preamble.lines(); i++) {
      lines.next();
    }
  }

  /** The first readable rows. */
  static List<ListRow> sample(
      String text, String separator, ListPreamble preamble, boolean marked) {
    ListRows rows = new ListRows(new StringReader(text), separator, preamble, marked);
    List<ListRow> sample = new ArrayList<>();
    for (ListRow row = rows.next(); row != null && sample.size() < SAMPLE_ROWS; row = rows.next()) {
      if (!row.isUnreadable()) {
        sample.add(row);
      }
    }
    return sample;
  }

  /** Whether a separator makes any number of columns; the others split a line once. */
  static boolean isTable(String separator) {
    return separator.length() == 1 && "\t,;|".contains(separator);
  }

  /** The next row that is not blank, or null at the end. */
  @Nullable ListRow next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      ListRow row = row(line);
      if (row.isUnreadable() || row.filled() > 0) {
        return row;
      }
    }
    return null;
  }

  private ListRow row(String whole) {
    int number = lines.number();
    if (whole.length() >= ListLines.MAX_LENGTH) {
      return new ListRow(number, List.of(), false, Kind.TOO_LONG);
    }
    if (isDecoration(whole)) {
      return new ListRow(number, List.of(), false, null);
    }
    if (isComment(whole)) {
      return new ListRow(number, List.of(), false, Kind.COMMENT);
    }
    String unmarked = marked ? ListMarkers.strip(whole) : whole;
    boolean stripped = unmarked.length() < whole.length();
    String line = ListMarkers.withoutBold(unmarked);
    List<String> cells = split(line);
    if (line.indexOf('"') < 0 || cells.stream().noneMatch(cell -> cell.strip().startsWith("\""))) {
      return new ListRow(number, cells, stripped, null);
    }
    if (!table) {
      return new ListRow(number, cells.stream().map(ListRows::unquoted).toList(), stripped, null);
    }
    List<String> parsed = Csv.parse(line, separator);
    if (parsed != null) {
      return new ListRow(number, parsed, stripped, null);
    }
    if (!hasOddQuotes(line)) {
      return new ListRow(number, cells, stripped, null);
    }
    ListRow joined = joinedWithNext(line, stripped);
    return joined != null ? joined : new ListRow(number, cells, stripped, Kind.OPEN_QUOTE);
  }

  /** A code fence, or the rule under the header of a Markdown table. */
  private static boolean isDecoration(String line) {
    return line.startsWith("```") || (line.contains("--") && line.matches("[-:| ]+"));
  }

  /** A lone # before the separator names a column of numbers. */
  private boolean isComment(String line) {
    return line.startsWith("##")
        || (line.startsWith("# ") && !(table && line.substring(1).strip().startsWith(separator)));
  }

  /** The row, if the line's open quote starts a cell that has line breaks in it. */
  private @Nullable ListRow joinedWithNext(String line, boolean stripped) {
    StringBuilder record = new StringBuilder(line);
    boolean likeRows = true;
    for (int i = 0; i < MAX_LINES_IN_ROW && record.length() < ListLines.MAX_LENGTH; i++) {
      String more = lines.peek(i);
      if (more == null) {
        break;
      }
      record.append('\n').append(more);
      boolean closes = hasOddQuotes(more);
      String inside = closes ? more.substring(0, more.indexOf('"')) : more;
      likeRows &= more.isBlank() || inside.contains(separator);
      if (closes) {
        // Cells hold commas but hardly ever tabs, so such lines are rows with stray quotes.
        List<String> cells =
            likeRows && separator.equals("\t") ? null : Csv.parse(record.toString(), separator);
        if (cells == null) {
          break;
        }
        ListRow row =
            new ListRow(lines.number(), cells, stripped, likeRows ? Kind.LINES_JOINED : null);
        for (int taken = 0; taken <= i; taken++) {
          lines.next();
        }
        return row;
      }
    }
    return null;
  }

  private List<String> split(String line) {
    if (separator.isEmpty()) {
      return List.of(line);
    }
    if (separator.equals(DASH)) {
      Matcher dash = Dashes.SPACED.matcher(line);
      return dash.find() || dash.reset().usePattern(Dashes.LOPSIDED).find()
          ? List.of(line.substring(0, dash.start()), line.substring(dash.end()))
          : List.of(line);
    }
    String text = !table && separator.isBlank() ? line.strip() : line;
    List<String> cells = new ArrayList<>(2);
    int from = 0;
    for (int at = text.indexOf(separator);
        at >= 0 && (table || cells.isEmpty());
        at = text.indexOf(separator, from)) {
      cells.add(text.substring(from, at));
      from = at + separator.length();
    }
    cells.add(text.substring(from));
    return cells;
  }

  private static boolean hasOddQuotes(String line) {
    return line.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** A spreadsheet quotes the cells of a single column too. */
  private static String unquoted(String cell) {
    String text = cell.strip();
    if (text.length() < 2 || !text.startsWith("\"") || !text.endsWith("\"")) {
      return cell;
    }
    String inside = text.substring(1, text.length() - 1);
    return inside.replace("\"\"", "").contains("\"") ? cell : inside.replace("\"\"", "\"");
  }

  private static final class Dashes {
    static final Pattern SPACED = Pattern.compile("\\h[-–—]{1,2}\\h");
    static final Pattern LOPSIDED = Pattern.compile("(?<=\\S)(?:[-–]\\h|\\h[-–]|\\h?—)");
  }

  /** Loaded only for a list that has quoted cells. */
  private static final class Csv {
    /** The cells of one well-formed record, or null. */
    static @Nullable List<String> parse(String record, String separator) {
      try {
        return CsvReader.builder()
            .fieldSeparator(separator)
            .allowUnclosedQuote(false)
            .trimWhitespacesAroundQuotes(
                !separator.isBlank() && (record.contains(" \"") || record.contains("\" ")))
            .ofSingleCsvRecord(record)
            .getFields();
      } catch (CsvParseException malformed) {
        return null;
      }
    }
  }
}
