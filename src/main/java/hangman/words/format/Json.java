package hangman.words.format;

import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * JSON or JSON Lines: arrays of strings, rows or objects, and maps of words, in any wrappers and
 * named groups. Rows, and objects with unknown keys, are given as a table for the reader to judge.
 */
final class Json implements RowSource {
  private static final int ROWS_TO_JUDGE_BY = 50;
  private static final Pattern HTML = Pattern.compile("</(b|i|u|p|em|strong|span|div)>|<br ?/?>");

  /** Brackets and then a value, a key or a comment, as JSON, JavaScript or Python has them. */
  private static final Pattern START =
      Pattern.compile(
          "[\\[\\s]*+(\\{\\s*+)?(\"|\\z|[\\]}]|(-?[\\d.]++|null|true|false)\\s*+[,\\]]"
              + "|'[^'\\n]*+'\\s*+[,:\\]]|\\w++\\s*+:\\s*+[\"'\\[]|//|/\\*)");

  /** A bracket that words follow, as in "[1] cat". */
  private static final Pattern LABEL =
      Pattern.compile("[\\[{][^\\[\\]{}\\n]*+[\\]}]\\s*+[^\\s\\[\\]{},;]");

  private final Supplier<Reader> text;
  private final boolean table;
  private final boolean html;

  Json(Supplier<Reader> text) throws FormatException {
    this.text = text;
    List<Row> first = new ArrayList<>();
    table = walk(row -> first.add(row) && first.size() < ROWS_TO_JUDGE_BY).isTable();
    html = first.stream().flatMap(row -> row.cells().stream()).anyMatch(HTML.asPredicate());
  }

  static boolean isAtStartOf(String sample) {
    return START.matcher(sample).lookingAt() && !LABEL.matcher(sample).lookingAt();
  }

  @Override
  public boolean namesItsWords() {
    return !table;
  }

  @Override
  public boolean holdsHtml() {
    return html;
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    return walk(rows).about();
  }

  private JsonWalk walk(Predicate<Row> rows) throws FormatException {
    JsonText tokens = new JsonText(text.get());
    JsonWalk walk = new JsonWalk(new RowSink(rows, tokens::stop));
    walk.file(tokens.values());
    return walk;
  }
}
