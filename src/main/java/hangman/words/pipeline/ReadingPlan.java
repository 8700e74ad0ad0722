package hangman.words.pipeline;

import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListShape;
import hangman.words.format.Row;
import hangman.words.text.Preamble;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a list is to be read: what the user chose, then what it declares, then what its sample shows.
 */
final class ReadingPlan {
  private final Input input;
  private final ListOptions options;
  private final Sample sample;
  private final Preamble preamble;
  private final LineStyle style;
  private final @Nullable CardStyle cards;
  private final String separator;
  private final Heading heading;
  private final boolean runOfWords;
  private final @Nullable RowRoles roles;

  ReadingPlan(Input input, Sample sample, ListOptions options, Warnings notes) {
    this.input = input;
    this.options = options;
    this.sample = sample;
    preamble = input.preamble();
    style = preamble.isTable() ? LineStyle.LITERAL : LineStyle.of(sample.rows());
    cards = chooseCards(notes);
    separator = cards == null ? chooseSeparator(notes) : "";
    List<ListRow> all = split(separator);
    List<ListRow> rows = content(all);
    heading = chooseHeading(rows, notes).titledBy(all);
    List<ListRow> body = rows.subList(heading.rows(), rows.size());
    runOfWords = heading.header().width() == 0 && isRunOfWords(body);
    roles =
        hasSections()
            ? roles(
                heading.rows() == 1 && !heading.endsWide() ? rows : body,
                !runOfWords && options.shape() != ListShape.CELLS)
            : null;
    if (runOfWords
        && options.clueColumn() == null
        && (body.size() > 1 || !Grids.areMostlySingle(body))) {
      notes.add(Kind.EVERY_CELL_A_WORD, 0);
    }
    if (cards == null
        && mayHaveCards()
        && body.stream().allMatch(row -> row.width() == 1)
        && CardGuess.mayAlternate(body)) {
      notes.add(Kind.MAYBE_PAIRS, 0);
    }
  }

  Splitter splitter(Stage next) {
    int skipped = skipRows();
    return new Splitter(
        separator,
        isTable(separator),
        style,
        row -> {
          if (row.line() > skipped) {
            next.take(row);
          }
        });
  }

  /** Null unless the clues are set below their words. */
  @Nullable CardStyle cards() {
    return cards;
  }

  /** Null where every row is an entry. */
  @Nullable RowRoles roles() {
    return roles;
  }

  Heading heading() {
    return heading;
  }

  HeaderRow header() {
    if (cards != null) {
      return new HeaderRow(List.of("word", "clue"));
    }
    return heading.header().width() > 0
        ? heading.header()
        : new HeaderRow(preamble.columnNames(separator));
  }

  Dialect dialect() {
    return new Dialect(
        options, preamble, separator, style.marked(), runOfWords, input.rows().holdsHtml());
  }

  int skipRows() {
    Integer chosen = options.skipRows();
    return chosen == null ? Math.max(heading.lastLine(), preamble.lines()) : Math.max(0, chosen);
  }

  private boolean mayHaveCards() {
    // No separator and yet a clue is how the layout of cards is reported.
    boolean asReported =
        "".equals(options.separator()) && Integer.valueOf(1).equals(options.clueColumn());
    return (options.separator() == null || asReported) && options.shape() == null && !isExport();
  }

  private @Nullable CardStyle chooseCards(Warnings notes) {
    if (options.shape() == ListShape.PAIRS) {
      return CardStyle.ALTERNATING;
    }
    if (!mayHaveCards()) {
      return null;
    }
    int skipped = options.skipRows() == null ? 0 : options.skipRows();
    CardStyle found =
        CardGuess.of(split("").stream().filter(row -> row.line() > skipped).toList()).orElse(null);
    if (found != null && !found.isCertain()) {
      notes.add(Kind.LINES_PAIRED, 0);
    }
    return found;
  }

  private String chooseSeparator(Warnings notes) {
    String given = options.separator() != null ? options.separator() : preamble.separator();
    if (given != null) {
      return given;
    }
    boolean hasTab = input.text() != null && sample.hasLines() && input.text().hasTab();
    return SeparatorGuess.of(this::linesBelowSkipped, hasTab, notes);
  }

  /** Skipped lines say nothing of the separator, except for a header. */
  private List<ListRow> linesBelowSkipped(String candidate) {
    Integer skip = options.skipRows();
    return content(sample.split(candidate, isTable(candidate), style.strict())).stream()
        .filter(ListRow::isLine)
        .filter(row -> skip == null || row.line() > skip || new HeaderRow(row.cells()).isCertain())
        .toList();
  }

  private Heading chooseHeading(List<ListRow> rows, Warnings notes) {
    Integer skip = options.skipRows();
    // Anki never writes a header row.
    if (skip != null || preamble.html() != null || cards != null) {
      return Heading.within(rows, skip == null ? 0 : skip);
    }
    boolean run = isRunOfWords(rows);
    RowRoles top = hasSections() ? roles(rows, !run) : null;
    return new HeadingGuess(rows, run, sample.isOneColumn(), input.text() != null).find(top, notes);
  }

  private boolean isRunOfWords(List<ListRow> rows) {
    return options.shape() == null
        && Dialect.isPunctuation(separator, preamble)
        && Columns.leavesRoomForOnlyWords(options)
        && Grids.isRunOfWords(rows);
  }

  private RowRoles roles(List<ListRow> rows, boolean hasClues) {
    return new RowRoles(rows, hasClues, input.text() != null);
  }

  private boolean hasSections() {
    return options.shape() != ListShape.ROWS && cards == null && !isExport();
  }

  /** Whether Anki or this game wrote the list, so that every row is an entry. */
  private boolean isExport() {
    for (Row row : sample.rows()) {
      if (!row.cells().isEmpty() && Cloze.isIn(row.cells().get(0))) {
        return true;
      }
    }
    return preamble.isExport();
  }

  private boolean isTable(String candidate) {
    return Separators.isTable(candidate) || candidate.equals(preamble.separator());
  }

  private List<ListRow> split(String candidate) {
    return sample.split(candidate, isTable(candidate), style);
  }

  private static List<ListRow> content(List<ListRow> rows) {
    List<ListRow> content = new ArrayList<>();
    for (ListRow row : rows) {
      if (row.isContent()) {
        content.add(row);
      }
    }
    return content;
  }
}
