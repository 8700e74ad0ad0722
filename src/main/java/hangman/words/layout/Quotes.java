package hangman.words.layout;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import hangman.words.ListNote.Kind;
import hangman.words.text.TextRows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads quoted cells. Quoting is judged row by row, since a Quizlet export or a typed list has
 * quotes that are only quotes, and a CSV parser would let one of them swallow the rest.
 */
final class Quotes {
  /** The cells of a row, and how many of the lines after its first they took. */
  record Parsed(List<String> cells, int moreLines, @Nullable Kind flaw) {}

  private Quotes() {}

  /** Reads a line of a table whose cells, taking no notice of quotes, are {@code split}. */
  static Parsed parse(String line, List<String> split, String separator, Iterable<Line> following) {
    List<String> cells = record(line, separator);
    if (cells != null || !areOdd(line)) {
      return new Parsed(cells == null ? split : cells, 0, null);
    }
    Parsed joined = joined(line, separator, following);
    // Between tabs nothing needs quoting, so a lone quote is ordinary text.
    return joined != null
        ? joined
        : new Parsed(split, 0, separator.equals("\t") ? null : Kind.OPEN_QUOTE);
  }

  /** A spreadsheet quotes the cells of a single column too. */
  static String without(String cell) {
    String text = cell.strip();
    if (text.length() < 2 || !text.startsWith("\"") || !text.endsWith("\"")) {
      return cell;
    }
    String inside = text.substring(1, text.length() - 1);
    return inside.replace("\"\"", "").contains("\"") ? cell : inside.replace("\"\"", "\"");
  }

  static boolean areOdd(String text) {
    return text.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** The row, if the line's open quote starts a cell that has line breaks in it. */
  private static @Nullable Parsed joined(String line, String separator, Iterable<Line> following) {
    StringBuilder record = new StringBuilder(line);
    boolean likeRows = true;
    int taken = 0;
    for (Line row : following) {
      if (record.length() >= TextRows.LONGEST_LINE) {
        break;
      }
      String more = String.join(" ", row.cells());
      record.append('\n').append(more);
      taken++;
      boolean closes = areOdd(more);
      likeRows &= (closes ? more.substring(0, more.indexOf('"')) : more).contains(separator);
      if (closes) {
        // Cells hold commas but hardly ever tabs, so such lines are rows with stray quotes.
        List<String> cells =
            likeRows && separator.equals("\t") ? null : record(record.toString(), separator);
        return cells == null ? null : new Parsed(cells, taken, likeRows ? Kind.LINES_JOINED : null);
      }
    }
    return null;
  }

  /** The cells of one well-formed record, or null. */
  private static @Nullable List<String> record(String record, String separator) {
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
