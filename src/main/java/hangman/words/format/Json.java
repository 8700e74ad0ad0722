package hangman.words.format;

import java.io.Reader;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * JSON or JSON Lines: arrays of strings, rows or objects, and maps of words, in any wrappers and
 * named groups. Rows, and objects with unknown keys, are given as a table for the reader to judge.
 */
final class Json implements RowSource {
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

  Json(Supplier<Reader> text) throws FormatException {
    this.text = text;
    table = walk(row -> row.cells().get(0).isBlank()).isTable();
  }

  static boolean isAtStartOf(String sample) {
    return START.matcher(sample).lookingAt() && !LABEL.matcher(sample).lookingAt();
  }

  @Override
  public boolean namesItsWords() {
    return !table;
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    // A table's rows are counted, since one may take many lines, or all may share one.
    int[] count = {0};
    return walk(table ? row -> rows.test(new Row(++count[0], row.cells(), row.kind())) : rows)
        .about();
  }

  private JsonWalk walk(Predicate<Row> rows) throws FormatException {
    JsonText tokens = new JsonText(text.get());
    JsonWalk walk = new JsonWalk(new RowSink(rows, tokens::stop));
    walk.file(tokens.values());
    return walk;
  }
}
