package hangman.words.layout;

import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Tries the layouts that a sample and the user's choices allow, and takes the best by its score.
 */
final class LayoutSearch {
  /** A layout, tried. */
  record Candidate(Layout layout, Table table, Trial trial, double score) {}

  private final Part part;
  private final ListOptions options;
  private final Score score = new Score();
  private final List<Candidate> tried = new ArrayList<>();
  private final Candidate best;

  LayoutSearch(Part part) {
    this.part = part;
    this.options = part.options();
    for (String separator : separators()) {
      tryShapes(separator);
    }
    best = bestOf(tried);
  }

  Candidate best() {
    return best;
  }

  /** How much of its sample the best layout explains, from 0 to 1. */
  double explained() {
    return score.explained(best.layout(), best.table(), best.trial());
  }

  /** One warning for each choice in which a layout that reads otherwise came close to the best. */
  List<ListNote> doubts() {
    Map<Kind, ListNote> notes = new LinkedHashMap<>();
    tried.stream()
        .filter(rival -> best.score() - rival.score() < Score.CLOSE)
        .filter(rival -> !rival.trial().entries.equals(best.trial().entries))
        .sorted(Comparator.comparingDouble(Candidate::score).reversed())
        .flatMap(rival -> noteOf(best.layout(), rival.layout()).stream())
        .forEach(note -> notes.putIfAbsent(note.kind(), note));
    return List.copyOf(notes.values());
  }

  /** Names the first choice in which two layouts differ, unless no option can make it. */
  private Optional<ListNote> noteOf(Layout taken, Layout rival) {
    if (taken.shape() != rival.shape()) {
      Kind other =
          rival.shape() == ListShape.PAIRS
              ? Kind.MAYBE_PAIRS
              : best.trial().rows.size() == 1 ? Kind.SINGLE_ROW : Kind.MAYBE_GRID;
      return note(
          !rival.isByRows()
              ? other
              : taken.shape() == ListShape.PAIRS ? Kind.LINES_PAIRED : Kind.EVERY_CELL_A_WORD);
    } else if (!taken.separator().equals(rival.separator())) {
      return taken.separator().isEmpty()
          ? note(Kind.MAYBE_SEPARATOR, rival.separator())
          : note(Kind.SEPARATOR_GUESSED, taken.separator(), rival.separator());
    } else if (taken.word() != rival.word()) {
      return note(Kind.COLUMN_GUESSED, "" + (taken.word() + 1), "" + (rival.word() + 1));
    } else if (taken.clue() != rival.clue()) {
      return note(Kind.CLUE_COLUMN_GUESSED, "" + (taken.clue() + 1), "" + (rival.clue() + 1));
    }
    return Optional.empty();
  }

  private static Optional<ListNote> note(Kind kind, String... details) {
    return Optional.of(new ListNote(kind, 0, List.of(details)));
  }

  private List<String> separators() {
    String chosen = options.separator() != null ? options.separator() : part.preamble().separator();
    List<Line> lines =
        part.lines().stream()
            .filter(line -> !line.isHeading() && line.number() > part.skipRowsOrZero())
            .toList();
    List<String> texts =
        lines.stream()
            .flatMap(
                line ->
                    part.isTable()
                        ? line.texts().stream().filter(Phrases::hasLetter)
                        : line.cells().stream())
            .toList();
    if (part.isTable()) {
      return separatorsInCells(texts, texts.size() > lines.size());
    } else if (chosen != null) {
      return List.of(chosen);
    } else if (Phrases.share(texts, Cloze::isIn) > 0.5) {
      return List.of(Separators.TAB);
    }
    return part.aside()
        ? withoutPunctuation(Separators.foundIn(texts, Math.max(0.25, 2.0 / texts.size())))
        : Separators.foundIn(texts, 0.25);
  }

  /** One column may be split as lines are. Of several, nearly every cell must hold a pair. */
  private List<String> separatorsInCells(List<String> texts, boolean wide) {
    String chosen = options.separator();
    Integer word = options.wordColumn();
    if (chosen != null && !wide) {
      return List.of(chosen);
    } else if (part.preamble().separator() != null
        || (chosen == null && word != null && (wide || word > 0))) {
      return List.of(Separators.NONE);
    }
    List<String> found = Separators.foundIn(texts, wide ? 0.8 : 0.25);
    return chosen != null
        ? List.of(found.contains(chosen) ? chosen : Separators.NONE)
        : wide ? withoutPunctuation(found) : found;
  }

  private static List<String> withoutPunctuation(List<String> separators) {
    return separators.stream().filter(each -> !Separators.isPunctuation(each)).toList();
  }

  private void tryShapes(String separator) {
    ListShape shape = options.shape();
    Table table = Table.of(part, separator, true);
    Integer clue = options.clueColumn();
    boolean free =
        shape == null
            && !part.preamble().isTable()
            && !part.aside()
            && Objects.requireNonNullElse(options.wordColumn(), 0) == 0;
    if (shape == ListShape.CELLS || (free && clue == null && table.header().namesParts())) {
      tryCells(table);
    } else if (shape == ListShape.PAIRS) {
      // Cards are whole lines, so the first separator, which is none unless chosen, will do.
      if (tried.isEmpty()) {
        tryCards(separator);
      }
    } else {
      tryColumns(table, new Layout(separator, table.skipRows(), 0, ListOptions.NO_CLUE, shape, ""));
      if (free && clue == null && couldBeRun(table)) {
        tryCells(table);
      }
      if (free && (clue == null || clue == 1) && couldBeCards(table)) {
        tryCards(separator);
      }
    }
  }

  private void tryCells(Table headed) {
    Table table = headed.header().namesParts() ? headed : Table.of(part, headed.separator(), false);
    attempt(
        table,
        new Layout(
            table.separator(), table.skipRows(), 0, ListOptions.NO_CLUE, ListShape.CELLS, ""));
  }

  private static boolean couldBeCards(Table table) {
    return table.separator().isEmpty()
        && table.rows().stream().allMatch(Line::isAlone)
        && Phrases.share(table.rows(), row -> Phrases.hasLetter(row.lead())) >= 0.5;
  }

  /** Rows of three or more words, or a single line of many. */
  private static boolean couldBeRun(Table table) {
    List<Line> rows =
        table.rows().stream()
            .filter(row -> !row.isHeading() && row.number() > table.skipRows())
            .toList();
    return table.header().names().isEmpty()
        && table.columns().period() == 0
        && (Phrases.share(
                    rows,
                    row ->
                        row.texts().size() > 2
                            && (Separators.isSpaced(row) || !row.cell(2).startsWith(" ")))
                >= 0.5
            || Phrases.share(rows, row -> row.isOfTable() && row.look().marked() && !row.isAlone())
                > 0.5
            || (rows.size() == 1
                && table.separator().isEmpty()
                && Phrases.words(rows.get(0).lead()) > 4));
  }

  private void tryCards(String separator) {
    Table table = Table.of(part, separator, false);
    int skip = part.skipRowsOrZero();
    for (String cue : Cards.cues(table.rows())) {
      boolean anyLines = cue.equals(Cards.EVERY_OTHER);
      if (!anyLines || table.rows().size() >= 6 || options.shape() != null) {
        attempt(table, new Layout(table.separator(), skip, 0, 1, ListShape.PAIRS, cue));
      }
      // An odd line out is a title.
      List<Line> lines = table.rows().stream().filter(row -> !row.isHeading()).toList();
      if (anyLines
          && part.skipRows() == null
          && lines.size() >= 7
          && Phrases.isCapitalised(lines.get(0).lead())) {
        attempt(
            table,
            new Layout(table.separator(), lines.get(0).number(), 0, 1, ListShape.PAIRS, cue));
      }
    }
  }

  /** Tries each column of words with its usual clues, then each column of clues with the best. */
  private void tryColumns(Table table, Layout rows) {
    Columns columns = table.columns();
    List<Integer> words = new ArrayList<>(columns.filled());
    words.removeIf(
        column ->
            Objects.equals(column, options.clueColumn())
                || (columns.period() > 0 && column >= columns.period()));
    boolean typed =
        !Separators.makesColumns(rows.separator())
            && !(part.isTable() && rows.separator().isEmpty());
    if (options.wordColumn() != null || typed || words.isEmpty()) {
      words =
          List.of(
              Objects.requireNonNullElse(
                  options.wordColumn(), Objects.equals(options.clueColumn(), 0) ? 1 : 0));
    }
    int first = tried.size();
    for (int word : words) {
      attempt(table, rows.withColumns(word, clues(table, word).get(0)));
    }
    // Titles look little like words, so plain pairs are never turned round; that is only offered.
    if (words.size() == 2 && words.equals(columns.texts()) && table.header().names().isEmpty()) {
      Candidate turned = tried.get(first + 1);
      double most = Math.min(turned.score(), tried.get(first).score() - Score.CLOSE / 2);
      tried.set(first + 1, new Candidate(turned.layout(), table, turned.trial(), most));
    }
    int word = bestOf(tried.subList(first, tried.size())).layout().word();
    clues(table, word).stream()
        .skip(1)
        .forEach(clue -> attempt(table, rows.withColumns(word, clue)));
    // Which columns are usual is a question within a table, and says nothing for or against it.
    List<Candidate> ofTable = tried.subList(first, tried.size());
    Candidate winner = bestOf(ofTable);
    double usual =
        winner.trial().entries.isEmpty()
            ? 0
            : score.columns(winner.layout(), table, winner.trial());
    ofTable.replaceAll(
        each -> new Candidate(each.layout(), table, each.trial(), each.score() - usual));
  }

  /**
   * The columns that could hold the clues, the likeliest first. Numbers before words count rows.
   */
  private List<Integer> clues(Table table, int word) {
    Columns columns = table.columns();
    if (options.clueColumn() != null) {
      return List.of(options.clueColumn());
    }
    if (word == 0 && table.splitsOnce(part.preamble())) {
      return List.of(1);
    }
    List<Integer> clues = new ArrayList<>(columns.filled());
    clues.removeIf(
        column ->
            column == word
                || (columns.period() > 0
                    && (column >= word + columns.period() || !columns.texts().contains(column)))
                || (column < word
                    && Columns.cells(table.rows(), column).stream()
                        .skip(1)
                        .noneMatch(Phrases::isText)
                    && !columns.texts().contains(column)));
    clues.sort(
        Comparator.<Integer>comparingDouble(column -> -table.header().role(column).asClue)
            .thenComparing(column -> !columns.texts().contains(column))
            .thenComparing(column -> column < word));
    // The first clue may come after the sample.
    boolean later = columns.period() == 0 && (part.isTable() || !table.separator().isEmpty());
    return !clues.isEmpty() ? clues : List.of(later && word == 0 ? 1 : ListOptions.NO_CLUE);
  }

  private void attempt(Table table, Layout layout) {
    Trial trial = new Trial();
    EntryMaker maker = new EntryMaker(part, table, layout, trial);
    table.rows().forEach(maker::take);
    maker.finish();
    tried.add(new Candidate(layout, table, trial, score.of(layout, table, trial)));
  }

  private static Candidate bestOf(List<Candidate> candidates) {
    return Collections.max(candidates, Comparator.comparingDouble(Candidate::score));
  }
}
