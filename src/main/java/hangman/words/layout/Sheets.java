package hangman.words.layout;

import hangman.words.ListOptions;
import hangman.words.format.FormatException;
import hangman.words.format.Row;
import hangman.words.format.RowSource;
import hangman.words.text.Preamble;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses one of a workbook's sheets. */
final class Sheets {
  private static final int MOST_TRIED = 50;

  /** A sheet need only come this near to the best, since the first is the likeliest to be meant. */
  private static final double GOOD_ENOUGH = 0.65;

  private Sheets() {}

  /** The place of the sheet that has a name, or else that number. */
  static OptionalInt named(List<String> sheets, String name) {
    for (int place = 0; place < sheets.size(); place++) {
      if (sheets.get(place).strip().equalsIgnoreCase(name.strip())) {
        return OptionalInt.of(place);
      }
    }
    int number = name.matches("\\d{1,6}") ? Integer.parseInt(name) : 0;
    return number >= 1 && number <= sheets.size()
        ? OptionalInt.of(number - 1)
        : OptionalInt.empty();
  }

  /** The first sheet whose best layout explains nearly as much of it as any does. */
  static int likeliest(RowSource source) throws FormatException {
    List<Double> merits = new ArrayList<>();
    for (int place = 0; place < Math.min(source.sheets().size(), MOST_TRIED); place++) {
      merits.add(merit(source, place));
      if (merits.get(place) >= GOOD_ENOUGH) {
        break;
      }
    }
    double best = Collections.max(merits);
    return IntStream.range(0, merits.size())
        .filter(place -> merits.get(place) >= GOOD_ENOUGH * best)
        .findFirst()
        .orElseThrow();
  }

  /** Less for a sheet that is named as a cover, or that has a cover's two or three lines. */
  private static double merit(RowSource source, int place) throws FormatException {
    List<Row> rows = Sample.of(source, place, ListOptions.DETECT);
    List<Line> lines = new ArrayList<>();
    Markup markup = new Markup(rows, Set.of());
    rows.forEach(row -> markup.take(row, lines::add));
    if (lines.isEmpty()) {
      return 0;
    }
    LayoutSearch search =
        new LayoutSearch(
            new Part(lines, ListOptions.DETECT, Preamble.NONE, null, false, false, Header.NONE));
    int texts =
        search.best().trial().entries.stream()
            .mapToInt(entry -> entry.clue().isEmpty() ? 1 : 2)
            .sum();
    boolean cover =
        Stream.of(source.sheets().get(place).split(" ", -1))
            .anyMatch(word -> Names.is("cover", word));
    return search.explained() * Math.min(1, texts / 4.0) * (cover ? 0.5 : 1);
  }
}
