package hangman.words.format;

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

  private final Supplier<JsonText> source;
  private final boolean table;
  private final boolean html;

  Json(Supplier<JsonText> source) throws FormatException {
    this.source = source;
    List<Row> first = new ArrayList<>();
    table = walk(row -> first.add(row) && first.size() < ROWS_TO_JUDGE_BY).table();
    html = first.stream().flatMap(row -> row.cells().stream()).anyMatch(HTML.asPredicate());
  }

  private record Found(About about, boolean table) {}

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

  private Found walk(Predicate<Row> rows) throws FormatException {
    try (JsonText text = source.get()) {
      JsonValue root = text.root();
      root.lookAhead();
      About about =
          JsonShapes.isWrapper(root)
              ? new About(string(root, "title", "name"), string(root, "language", "lang", "locale"))
              : About.NOTHING;
      JsonRows out = new JsonRows(new RowSink(rows, text::stop));
      new JsonWalk(out).list(root);
      root.readToEnd();
      if (text.next().isPresent()) {
        throw text.damaged();
      }
      return new Found(about, out.isTable());
    }
  }

  private static String string(JsonValue object, String... keys) {
    return object.seen().stream()
        .filter(member -> member.isString() && List.of(keys).contains(member.plainKey()))
        .map(member -> member.text().strip())
        .findFirst()
        .orElse("");
  }
}
