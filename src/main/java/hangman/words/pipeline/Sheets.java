package hangman.words.pipeline;

import hangman.words.format.FormatException;
import hangman.words.format.Row;
import hangman.words.format.RowSource;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Chooses one of a workbook's sheets. */
final class Sheets {
  private static final Pattern ABOUT_THE_OTHERS =
      Pattern.compile(
          "(instruc|istruz|read ?me|about|cover|intro|how to|start here|contents|index|overview|settings|licen[cs]e"
              + "|anleitung|hinweise|inhalt|deckblatt|consignes|mode d emploi|lisez|инструкц).*|info|information|notes|help");

  /** Fewer rows than this may be a cover's title and author. */
  private static final int LEAST_ENTRIES = 3;

  private static final int MAX_LOOKED_AT = 50;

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

  /** The first sheet that holds a list, or else the one that comes nearest. */
  static int likeliest(RowSource source) throws FormatException {
    List<String> sheets = source.sheets();
    int best = 0;
    double bestMerit = 0;
    for (int place = 0; place < Math.min(sheets.size(), MAX_LOOKED_AT); place++) {
      List<Row> rows = new Sample(source, place).rows();
      long entries = rows.stream().filter(Sheets::isLikeEntry).count();
      boolean about = ABOUT_THE_OTHERS.matcher(LanguageNames.plain(sheets.get(place))).matches();
      boolean pairs = entries >= 2 && rows.stream().allMatch(row -> row.cells().size() > 1);
      if (!about && (entries >= LEAST_ENTRIES || pairs) && entries * 3 >= rows.size() * 2L) {
        return place;
      }
      double merit = rows.isEmpty() ? 0 : about ? 0.5 : 1 + entries;
      if (merit > bestMerit) {
        best = place;
        bestMerit = merit;
      }
    }
    return best;
  }

  /** Whether its first text is neither a label nor an instruction; the rest may be its clue. */
  private static boolean isLikeEntry(Row row) {
    List<String> texts =
        row.cells().stream().filter(EntryFilter::hasLetter).map(String::strip).toList();
    if (texts.isEmpty() || TitleLines.isLabel(texts.get(0))) {
      return false;
    }
    String word = Separators.split(texts.get(0), Separators.DASH, false).get(0);
    return (!TitleLines.isSentence(word.strip()) && ListRow.words(word) <= 8)
        || (texts.size() > 1 && ListRow.words(texts.get(1)) <= 3);
  }
}
