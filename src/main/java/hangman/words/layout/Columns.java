package hangman.words.layout;

import hangman.words.text.Preamble;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The columns of some rows.
 *
 * @param filled those that hold anything
 * @param texts those of them that hold neither numbers, pronunciations nor a few categories
 * @param period where the same table stands beside itself, the width of each; otherwise 0
 * @param ragged whether the rows differ in width, as they do where a clue holds the separator
 * @param labels for each, what all its cells start with, such as "Word:", or else ""
 */
record Columns(
    int width,
    List<Integer> filled,
    List<Integer> texts,
    int period,
    boolean ragged,
    List<String> labels) {
  private static final int MOST_TRIED = 24;

  /** A few titles of one series, such as "Alien: Covenant", may well start alike. */
  private static final int FEWEST_LABELS = 8;

  private static final Pattern NUMBER_AT_END = Pattern.compile(" \\d+$");
  private static final Pattern SIDE_BY_SIDE = Pattern.compile("(nt{1,2}_?)\\1+|(n?tt_)\\2+");

  static Columns of(List<Line> rows, Header header, Preamble preamble) {
    int width =
        Math.max(header.names().size(), rows.stream().mapToInt(Line::width).max().orElse(1));
    List<Integer> filled = new ArrayList<>();
    List<Integer> texts = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    StringBuilder pattern = new StringBuilder();
    for (int column = 0; column < Math.min(width, MOST_TRIED); column++) {
      List<String> cells = preamble.isReserved(column) ? List.of() : cells(rows, column);
      boolean text = Phrases.share(cells, Phrases::isText) >= 0.5 && isVaried(cells);
      pattern.append(cells.isEmpty() ? '_' : text ? 't' : counts(cells) ? 'n' : '?');
      labels.add(sharedLabel(cells));
      if (!cells.isEmpty()) {
        filled.add(column);
      }
      if (text) {
        texts.add(column);
      }
    }
    int period = header.names().isEmpty() ? period(pattern.toString()) : period(header, texts);
    boolean ragged =
        header.names().isEmpty()
            ? Phrases.share(rows, row -> row.width() == 2) >= 0.2
                || rows.stream()
                    .allMatch(row -> !Separators.isSpaced(row) && row.cell(2).startsWith(" "))
            : header.names().size() == 2;
    return new Columns(width, filled, texts, period, ragged, labels);
  }

  String label(int column) {
    return column >= 0 && column < labels.size() ? labels.get(column) : "";
  }

  private static String sharedLabel(List<String> cells) {
    String label = cells.size() < FEWEST_LABELS ? "" : Phrases.firstWord(cells.get(0));
    return label.endsWith(":") && cells.stream().allMatch(cell -> cell.startsWith(label + " "))
        ? label
        : "";
  }

  /** The cells of one column that hold something. */
  static List<String> cells(List<Line> rows, int column) {
    List<String> cells = new ArrayList<>();
    for (Line row : rows) {
      if (!Phrases.isBlank(row.cell(column))) {
        cells.add(row.cell(column).strip());
      }
    }
    return cells;
  }

  /** Unlike a few categories, or "Question 1", "Question 2" and so on. */
  private static boolean isVaried(List<String> cells) {
    long distinct =
        cells.stream().map(cell -> NUMBER_AT_END.matcher(cell).replaceFirst("")).distinct().count();
    return cells.size() < 3 || distinct * 2 > cells.size();
  }

  private static boolean counts(List<String> cells) {
    int last = 0;
    for (String cell : cells) {
      int number = cell.matches("\\d{1,6}[.)]?") ? Integer.parseInt(cell.replaceAll("\\D", "")) : 0;
      if (number <= last) {
        return false;
      }
      last = number;
    }
    return true;
  }

  /**
   * The pattern has a t for each column of text, an n for one that counts and a _ for an empty one.
   */
  private static int period(String pattern) {
    Matcher repeated = SIDE_BY_SIDE.matcher(pattern);
    boolean repeats = repeated.matches() || repeated.reset(pattern + "_").matches();
    return !repeats ? 0 : repeated.group(repeated.group(1) != null ? 1 : 2).length();
  }

  private static int period(Header header, List<Integer> texts) {
    List<String> names = header.names();
    int first = texts.isEmpty() ? names.size() : texts.get(0);
    return first >= names.size() || names.get(first).isEmpty()
        ? 0
        : names.subList(first + 1, names.size()).indexOf(names.get(first)) + 1;
  }
}
