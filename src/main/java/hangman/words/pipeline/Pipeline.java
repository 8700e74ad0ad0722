package hangman.words.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.game.Characters;
import hangman.words.Entry;
import hangman.words.ListException;
import hangman.words.ListException.Reason;
import hangman.words.ListLayout;
import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListReport;
import hangman.words.format.FormatException;
import hangman.words.format.RowSource;
import hangman.words.format.RowSource.About;
import hangman.words.text.Text;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;

/**
 * One reading of a list. A {@link ReadingPlan} is made from its first rows, and then every row
 * streams through the same steps:
 *
 * <ol>
 *   <li>{@link Splitter} makes cells of lines;
 *   <li>{@link ListSections} leaves out titles, notes and headers, or {@link Cards} joins each word
 *       to the clue below it;
 *   <li>{@link TableRows} picks the word and the clue;
 *   <li>{@link EntryFilter} tidies them and passes on those that can be played.
 * </ol>
 */
public final class Pipeline {
  private final Input input;
  private final ListOptions options;
  private final RowSource source;
  private final Warnings notes = new Warnings();
  private final EntryFilter filter;

  public Pipeline(Input input, ListOptions options, Consumer<Entry> entries) {
    this.input = input;
    this.options = options;
    this.source = input.rows();
    this.filter = new EntryFilter(input.name(), options, notes, entries);
  }

  public ListReport read() throws ListException, FormatException {
    if (input.text() != null) {
      input.text().notes().forEach(notes::add);
    }
    int sheet = chooseSheet();
    return filter.finish(source.namesItsWords() ? readNamed(sheet) : readTables(sheet));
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
    notes.sheetTaken(sheets, sheet);
    return sheet;
  }

  private ListLayout readNamed(int sheet) throws FormatException {
    boolean html = source.holdsHtml();
    About about =
        source.read(
            sheet,
            row -> {
              String word = row.cells().isEmpty() ? "" : row.cells().get(0);
              String clue = row.cells().size() < 2 ? "" : row.cells().get(1);
              filter.offer(
                  row.line(),
                  html ? CardMarkup.strip(word, true) : word,
                  html ? CardMarkup.strip(clue, true) : clue);
              return !filter.isFull();
            });
    String language = options.swap() ? "" : LanguageNames.ofLocale(about.language());
    return new ListLayout(
        charset(),
        "",
        0,
        0,
        1,
        2,
        false,
        Characters.tidy(about.title()),
        language,
        source.sheets(),
        sheetName(sheet),
        input.text() != null,
        false);
  }

  private ListLayout readTables(int sheet) throws ListException, FormatException {
    Sample sample = new Sample(source, sheet);
    sample.takeOnlyColumnAsLines(options);
    ReadingPlan plan = new ReadingPlan(input, sample, options, notes);
    TableRows tables = new TableRows(plan.header(), plan.dialect(), filter, notes);
    CardStyle cards = plan.cards();
    Stage entries =
        cards == null
            ? new ListSections(plan, tables, notes)
            : new Cards(cards, card -> take(card, cards, tables));
    Splitter splitter = plan.splitter(entries);
    About about =
        source.read(
            sheet,
            row -> {
              splitter.take(sample.asRead(row));
              return !filter.isFull();
            });
    splitter.finish();
    entries.finish();
    tables.finish();

    Columns columns = tables.firstColumns();
    if (columns == null) {
      throw filter.nothingUsable();
    }
    if (!columns.exist()) {
      throw new ListException(Reason.NO_SUCH_COLUMN, input.name(), columns.width());
    }
    return new ListLayout(
        charset(),
        plan.dialect().separator(),
        plan.skipRows(),
        columns.word(),
        columns.clue(),
        columns.width(),
        true,
        title(plan.heading().title(), about),
        columns.header().language(options.swap() ? columns.clue() : columns.word()),
        source.sheets(),
        sheetName(sheet),
        input.text() != null,
        sample.hasLines() || input.preamble().separator() != null);
  }

  /** A line that no clue follows is a word only if it looks like one. */
  private void take(Card card, CardStyle style, TableRows tables) {
    ListRow first = card.first();
    if (!card.below().isEmpty() || card.isLabelled()) {
      tables.take(first.withCells(card.cells()));
    } else if (!first.isContent()) {
      notes.leftOut(first);
    } else if (style.isCertain()
        || tables.isEmpty()
        || !style.canStart(first)
        || ListRow.words(first.lead()) > 3
        || TitleLines.isLabel(first.lead())) {
      notes.add(Kind.SECTION_LEFT_OUT, first.line());
    } else {
      tables.take(first);
    }
  }

  private String title(String atTop, About about) {
    String declared = input.preamble().deck().isEmpty() ? about.title() : input.preamble().deck();
    return atTop.isEmpty() ? Characters.tidy(declared) : atTop;
  }

  private String sheetName(int sheet) {
    return source.sheets().isEmpty() ? "" : source.sheets().get(sheet);
  }

  private Charset charset() {
    Text text = input.text();
    return text == null ? UTF_8 : text.charset();
  }
}
