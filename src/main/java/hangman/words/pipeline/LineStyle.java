package hangman.words.pipeline;

import hangman.words.format.Row;
import java.util.ArrayList;
import java.util.List;

/**
 * What the start of a line means in one list.
 *
 * @param marked whether numbers and bullets are marks rather than parts of words
 * @param headingsAreWords whether the list is nearly all headings, which then cannot be titles
 * @param hashStartsComment whether a # at the top starts a comment even without a space after it
 * @param lenient whether a line that lacks the list's separator may be split at another
 */
record LineStyle(
    boolean marked, boolean headingsAreWords, boolean hashStartsComment, boolean lenient) {
  static final LineStyle LITERAL = new LineStyle(false, false, false, false);

  static LineStyle of(List<Row> sample) {
    List<String> starts = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    int headings = 0;
    int hashed = 0;
    for (Row row : sample) {
      String start = start(row);
      int hashes = Markdown.headingLevel(start);
      if (row.kind() == Row.Kind.HEADING || hashes > 0) {
        headings += hashes == 1 ? 0 : 1;
      } else if (!Markdown.isRule(start)) {
        hashed += start.startsWith("#") ? 1 : 0;
        starts.add(start);
        if (row.kind() == Row.Kind.PARAGRAPH) {
          lines.add(start);
        }
      }
    }
    return new LineStyle(
        Markers.areUsed(starts) || (lines.size() < starts.size() && Markers.areUsed(lines)),
        headings >= 3 && headings > starts.size() * 4,
        hashed * 2 <= starts.size() && hashed < starts.size(),
        true);
  }

  /** For trying how well one separator fits. */
  LineStyle strict() {
    return new LineStyle(marked, headingsAreWords, hashStartsComment, false);
  }

  private static String start(Row row) {
    for (String cell : row.cells()) {
      if (!ListRow.isBlank(cell)) {
        return cell;
      }
    }
    return "";
  }
}
