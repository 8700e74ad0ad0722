package hangman.words.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.game.Characters;
import hangman.words.Entry;
import hangman.words.ListException;
import hangman.words.ListException.Reason;
import hangman.words.ListLayout;
import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListReport;
import hangman.words.ListShape;
import hangman.words.format.FormatException;
import hangman.words.format.Row;
import hangman.words.format.RowSource;
import hangman.words.format.RowSource.About;
import hangman.words.layout.LayoutSearch.Candidate;
import hangman.words.text.Preamble;
import hangman.words.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a list. {@link Markup} makes lines of its rows. Each table, and each run of lines,
 * is a {@link Part}: {@link LayoutSearch} chooses its {@link Layout} from its first lines, and then
 * all of them stream through {@link Splitter}, {@link EntryMaker} and {@link EntryFilter}.
 */
public final class ListScan {
  private static final int FIRST_ROWS = 6;

  private final Input input;
  private final ListOptions options;
  private final RowSource source;
  private final Findings findings = new Findings();
  private final EntryFilter filter;

  private final List<Line> waiting = new ArrayList<>();
  private Sample room;
  private Preamble preamble;
  private @Nullable Running running;
  private boolean mostlyTables;
  private Header lastHeader = Header.NONE;

  /** The layout of the first part that gave an entry, which is the one reported. */
  private @Nullable Candidate reported;

  private boolean settled;

  /** A part whose layout has been chosen. */
  private record Running(boolean table, Splitter splitter, EntryMaker maker) {}

  public ListScan(Input input, ListOptions options, Consumer<Entry> entries) {
    this.input = input;
    this.options = options;
    this.source = input.rows();
    this.filter = new EntryFilter(input.name(), options, findings, entries);
    this.preamble = input.preamble();
    this.room = new Sample(options);
  }

  public ListReport read() throws ListException, FormatException {
    if (input.text() != null) {
      input.text().notes().forEach(findings::add);
    }
    int sheet = chooseSheet();

    About about = source.namesItsWords() ? readNamed(sheet) : readParts(sheet);
    Candidate used = reported;
    if (used != null && Math.max(used.layout().word(), used.layout().clue()) >= width(used)) {
      throw new ListException(Reason.NO_SUCH_COLUMN, input.name(), width(used));
    }
    filter.finish();
    List<List<String>> firstRows =
        used == null
            ? List.of()
            : used.table().rows().stream()
                .filter(
                    row ->
                        !row.isHeading()
                            && (row.number() > used.layout().skipRows() || !row.isAlone()))
                .limit(FIRST_ROWS)
                .map(Findings::shown)
                .toList();
    return findings.report(describe(sheet, about), filter.count(), firstRows);
  }

  private int chooseSheet() throws ListException, FormatException {
    List<String> sheets = source.sheets();
    String chosen = options.sheet();
    if (chosen != null) {
      Reason reason = sheets.isEmpty() ? Reason.NO_SHEETS : Reason.NO_SUCH_SHEET;
      return Sheets.named(sheets, chosen)
          .orElseThrow(() -> new ListException(reason, input.name(), sheets));
    }
    if (sheets.size() < 2) {
      return 0;
    }
    int sheet = Sheets.likeliest(source);
    List<String> takenFirst = new ArrayList<>(sheets);
    takenFirst.add(0, takenFirst.remove(sheet));
    findings.add(new ListNote(Kind.SHEET_TAKEN, 0, takenFirst));
    return sheet;
  }

  private About readNamed(int sheet) throws FormatException {
    Boolean html = source.holdsHtml() ? true : null;
    return source.read(
        sheet,
        row -> {
          Line line = Line.asWritten(row);
          filter.entry(line, CellText.of(line.cell(0), html), CellText.of(line.cell(1), html));
          return !filter.isFull();
        });
  }

  private About readParts(int sheet) throws FormatException {
    List<Row> sample = Sample.of(source, sheet, options);
    List<Row> listed = sample.stream().filter(row -> !isProse(row)).toList();
    mostlyTables = Phrases.share(listed, row -> row.cells().size() > 1) >= 1 / 3.0;
    if (input.text() == null && !sample.isEmpty() && sample.get(0).kind() == Row.Kind.CELLS) {
      preamble = Preamble.ofSheet(sample.get(0).cells());
    }
    Markup markup = new Markup(sample, options.kept());
    About about =
        source.read(
            sheet,
            row -> {
              if (preamble.isOwnExport()) {
                take(Line.asWritten(row));
              } else {
                markup.take(row, this::take);
              }
              return !filter.isFull();
            });
    endPart();
    return about;
  }

  /** However many headings and sentences stand around a table, they do not outweigh it. */
  private static boolean isProse(Row row) {
    String text = row.cells().size() == 1 ? row.cells().get(0).strip() : "";
    return row.kind() == Row.Kind.HEADING
        || text.startsWith("#")
        || (Phrases.isCapitalised(text) && Phrases.words(text) > 6);
  }

  private void take(Line line) {
    boolean inTable =
        running != null ? running.table() : !waiting.isEmpty() && waiting.get(0).isOfTable();
    if (line.isOfTable() != inTable || line.look().kind() == Row.Kind.FIRST_OF_TABLE) {
      endPart();
    }
    if (running != null) {
      running.splitter().take(line);
    } else {
      waiting.add(line);
      if (!room.hasRoomAfter(
          line.number(), line.isHeading() ? List.of("#" + line.lead()) : line.cells())) {
        startPart();
      }
    }
  }

  private void startPart() {
    settled |= filter.count() > 0;
    Part part = waitingPart();
    LayoutSearch search = new LayoutSearch(part);
    Candidate best = withLaterClues(search.best(), part);
    if (!part.aside()) {
      search.doubts().forEach(findings::add);
    }
    ListNote doubt = best.table().doubt();
    if (doubt != null && best.layout().isByRows()) {
      // Skipping rows can only mend the first part.
      Kind later = doubt.kind() == Kind.MAYBE_HEADING ? Kind.MAYBE_HEADER : Kind.SECTION_LEFT_OUT;
      findings.add(settled ? later : doubt.kind(), doubt.line());
    }
    if (!settled && (reported == null || !best.trial().entries.isEmpty())) {
      reported = best;
    }
    lastHeader = part.isTable() ? best.table().header() : lastHeader;
    EntryMaker maker = new EntryMaker(part, best.table(), asChosen(best.layout()), filter);
    Splitter splitter = new Splitter(best.layout().separator(), filter, maker::take);
    running = new Running(part.isTable(), splitter, maker);
    waiting.forEach(splitter::take);
    waiting.clear();
    room = new Sample(options);
  }

  private Part waitingPart() {
    Line first = waiting.get(0);
    boolean aside = mostlyTables && !first.isOfTable();
    ListOptions chosen = aside ? options.withWordColumn(null) : options;
    Integer skipRows = options.skipRows();
    if (settled && (skipRows == null || first.number() > skipRows)) {
      skipRows =
          options.shape() == ListShape.ROWS && !first.isOfTable() ? Integer.valueOf(0) : null;
    }
    return new Part(
        List.copyOf(waiting),
        aside || wantsNoClues() ? chosen.withClueColumn(null) : chosen,
        preamble,
        skipRows,
        aside,
        input.text() != null,
        lastHeader);
  }

  /** The first clue of a long plain list may come after its sample. */
  private Candidate withLaterClues(Candidate best, Part part) {
    Layout layout = best.layout();
    Text text = input.text();
    boolean plain = layout.separator().isEmpty() && layout.isByRows() && !part.isTable();
    if (!plain || options.separator() != null || !room.isFull() || text == null || !text.hasTab()) {
      return best;
    }
    Layout tabbed = new Layout(Separators.TAB, layout.skipRows(), 0, 1, layout.shape(), "");
    return new Candidate(tabbed, best.table(), best.trial(), best.score());
  }

  private boolean wantsNoClues() {
    return Objects.equals(options.clueColumn(), ListOptions.NO_CLUE);
  }

  /** Unwanted clues are still evidence of the layout, so they are dropped after it is chosen. */
  private Layout asChosen(Layout layout) {
    return wantsNoClues() ? layout.withColumns(layout.word(), ListOptions.NO_CLUE) : layout;
  }

  private void endPart() {
    if (!waiting.isEmpty()) {
      startPart();
    }
    if (running != null) {
      running.splitter().finish();
      running.maker().finish();
      running = null;
    }
  }

  /** A list that has a separator or cells can have clues, even if its sample has none. */
  private static int width(Candidate used) {
    boolean whole =
        used.layout().separator().isEmpty()
            && used.layout().isByRows()
            && used.table().rows().stream().noneMatch(Line::isOfTable);
    return Math.max(used.table().columns().width(), whole ? 1 : 2);
  }

  private ListLayout describe(int sheet, About about) {
    Candidate used = reported;
    Text text = input.text();
    Layout layout = used == null ? new Layout("", 0, 0, 1, null, "") : asChosen(used.layout());
    int clue = layout.clue();
    String sheetName = source.sheets().isEmpty() ? "" : source.sheets().get(sheet);
    String title =
        Stream.of(filter.title(), input.preamble().deck(), about.title(), sheetName)
            .map(Characters::tidy)
            .filter(name -> Phrases.hasLetter(name) && !Names.is("unnamed", name))
            .findFirst()
            .orElse("");
    String language =
        used != null
            ? used.table().header().language(options.swap() ? clue : layout.word())
            : options.swap() ? "" : Names.tagOfLocale(about.language());
    String declared = input.preamble().separator();
    return new ListLayout(
        text == null ? UTF_8 : text.charset(),
        layout.separator().isEmpty() && declared != null && options.separator() == null
            ? declared
            : layout.separator(),
        layout.skipRows(),
        layout.word(),
        clue,
        used == null ? 2 : width(used),
        used != null,
        title,
        language,
        source.sheets(),
        sheetName,
        text != null,
        used != null
            && (declared != null
                || used.table().rows().stream().anyMatch(row -> !row.isOfTable())
                || used.table().columns().texts().size() < 2));
  }
}
