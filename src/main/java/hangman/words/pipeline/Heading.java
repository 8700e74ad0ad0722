package hangman.words.pipeline;

import hangman.game.Characters;
import java.util.List;

/**
 * The title and header rows at the top of a list.
 *
 * @param rows how many of the sample's rows they are
 * @param lastLine the line of the last of them, or 0
 * @param endsWide whether that row has several cells, as a header does
 */
record Heading(int rows, int lastLine, boolean endsWide, String title, HeaderRow header) {
  /** The heading in the lines that the user chose to skip. */
  static Heading within(List<ListRow> sample, int lines) {
    int rows = 0;
    while (rows < sample.size() && sample.get(rows).line() <= lines) {
      rows++;
    }
    HeaderRow last = rows == 0 ? HeaderRow.NONE : new HeaderRow(sample.get(rows - 1).cells());
    return of(sample, rows, last.isPossible() || last.namesParts() ? last : HeaderRow.NONE);
  }

  static Heading of(List<ListRow> sample, int rows, HeaderRow header) {
    if (rows == 0) {
      return new Heading(0, 0, false, "", header);
    }
    ListRow last = sample.get(rows - 1);
    boolean titled =
        rows > (header.width() == 0 ? 0 : 1) && !TitleLines.isBlankToFill(sample.get(0));
    return new Heading(
        rows, last.line(), last.filled() > 1, titled ? title(sample.get(0)) : "", header);
  }

  /** A heading that starts the document is its title. */
  Heading titledBy(List<ListRow> all) {
    boolean headed = all.size() > 1 && all.get(0).isHeading() && all.get(0).look().hashes() < 2;
    return headed ? new Heading(rows, lastLine, endsWide, title(all.get(0)), header) : this;
  }

  static boolean isCapitalised(ListRow row) {
    return row.texts().stream()
        .allMatch(text -> TitleLines.isCapitalised(text) || text.equals("#"));
  }

  private static String title(ListRow row) {
    return Characters.tidy(String.join(" ", row.texts())).replaceFirst(" ?:$", "");
  }
}
