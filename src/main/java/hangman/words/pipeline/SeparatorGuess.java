package hangman.words.pipeline;

import hangman.words.ListNote.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what parts words from clues, and tells it from the punctuation of phrases. */
final class SeparatorGuess {
  private static final List<String> USUAL =
      List.of(";", ",", "|", Separators.DASH, "=", ":", "：", "，", "  ");
  private static final Pattern CUSTOM = Pattern.compile("[/\\\\|:;=<>#*~_@$%^&+-]{2,12}|[→⇒~]| / ");
  private static final Set<String> ARTICLES =
      Set.of("a an the to el la los las le les un une der die das il lo o".split(" ", -1));
  private static final int HEADER_ROWS = 5;

  private SeparatorGuess() {}

  /**
   * How well a separator fits the rows from the first that has it.
   *
   * @param share of the rows that have it
   * @param prose whether it is spaced as punctuation would be
   * @param wordsFirst whether what comes before it is mostly one word, and a different one each
   *     time
   * @param even whether it gives every row as many cells
   * @param offset where it first comes in a row, on average
   */
  private record Fit(
      String separator,
      int rows,
      double share,
      boolean header,
      boolean prose,
      boolean wordsFirst,
      boolean even,
      double offset) {
    boolean isEnough() {
      if (header || !prose) {
        return header || share >= 0.5;
      }
      boolean inTitles = separator.equals(",") || separator.equals(":") || separator.equals("  ");
      return wordsFirst ? share >= 0.65 : share >= 0.9 && !inTitles;
    }

    /** Whether it may as well part the meanings within a clue. */
    boolean isAmongClues() {
      return prose && (separator.equals(",") || separator.equals(";"));
    }

    boolean isSure() {
      if (header || !prose) {
        return header || share >= 0.8;
      }
      return share >= 0.9 && (wordsFirst || rows >= 5 || separator.equals(";"));
    }
  }

  /**
   * The separator, or "" for one entry a line.
   *
   * @param split gives the sample's lines under a separator
   * @param hasTab whether there is a tab anywhere in the list
   */
  static String of(Function<String, List<ListRow>> split, boolean hasTab, Warnings notes) {
    List<ListRow> lines = split.apply("");
    long tabbed = count(lines, line -> line.cell(0).contains("\t"));
    if (tabbed > 0 && (tabbed * 2 >= lines.size() || wrapsAfterTabs(lines, tabbed))) {
      return "\t";
    }
    if (lines.size() >= 10 && lines.stream().allMatch(line -> isWordAndCount(line.cell(0)))) {
      notes.add(Kind.SEPARATOR_GUESSED, 0, " ");
      return " ";
    }
    if (!lines.isEmpty() && count(lines, SeparatorGuess::isTitledRun) * 2 > lines.size()) {
      return ",";
    }
    List<Fit> fits = new ArrayList<>();
    for (String separator : candidates(lines, tabbed > 0)) {
      fits.add(fit(separator, LikelyEntries.among(split.apply(separator))));
    }
    List<Fit> enough = fits.stream().filter(Fit::isEnough).sorted(bestFirst()).toList();
    Optional<Fit> best = enough.stream().findFirst();
    if (best.filter(Fit::header).isEmpty()) {
      List<ListRow> words = LikelyEntries.among(split.apply(best.map(Fit::separator).orElse("")));
      Optional<String> unusual =
          UnusualSeparators.in(words, best.isPresent() && !best.get().isAmongClues(), notes);
      if (unusual.isPresent()) {
        return unusual.get();
      }
    }
    if (best.isPresent()) {
      if (!best.get().isSure() || (enough.size() > 1 && areRivals(best.get(), enough.get(1)))) {
        notes.add(Kind.SEPARATOR_GUESSED, 0, best.get().separator());
      }
      return best.get().separator();
    }
    fits.stream()
        .filter(fit -> !fit.separator().equals("\t") && !hasGaps(lines))
        .filter(fit -> fit.share() >= (fit.prose() && !fit.wordsFirst() ? 0.5 : 0.25))
        .min(bestFirst())
        .ifPresent(fit -> notes.add(Kind.MAYBE_SEPARATOR, 0, fit.separator()));
    return hasTab || tabbed > 0 ? "\t" : "";
  }

  static boolean startsWithArticle(String text) {
    int space = text.indexOf(' ');
    return space > 0 && ARTICLES.contains(text.substring(0, space).toLowerCase(Locale.ROOT));
  }

  private static long count(List<ListRow> rows, Predicate<ListRow> test) {
    return rows.stream().filter(test).count();
  }

  /** The punctuation of a sentence with a gap in it parts nothing. */
  private static boolean hasGaps(List<ListRow> lines) {
    return count(lines, line -> Cloze.isIn(line.cell(0))) > 0;
  }

  /** Whether the lines without a tab are the rest of long clues. */
  private static boolean wrapsAfterTabs(List<ListRow> lines, long tabbed) {
    long prose =
        count(lines, line -> !line.cell(0).contains("\t") && ListRow.words(line.cell(0)) > 2);
    return tabbed >= 2
        && tabbed * 5 >= lines.size()
        && prose * 3 >= (lines.size() - tabbed) * 2
        && lines.get(0).lead().contains("\t");
  }

  /** As in "Week 1: cat, dog, owl". */
  private static boolean isTitledRun(ListRow line) {
    String rest = Grids.withoutTitle(line.lead());
    return rest.length() < line.lead().length() && rest.split(",", -1).length > 2;
  }

  private static Comparator<Fit> bestFirst() {
    return Comparator.comparing((Fit fit) -> !fit.header())
        .thenComparing(fit -> fit.share() < 0.9)
        .thenComparing(Fit::prose)
        .thenComparing(fit -> !fit.prose() && !fit.even())
        .thenComparing(fit -> -Math.round(fit.share() * 10))
        .thenComparing(fit -> Math.round(fit.offset() / 2));
  }

  private static boolean areRivals(Fit best, Fit next) {
    return !best.header()
        && !next.prose()
        && next.even()
        && next.share() >= best.share()
        && !best.separator().contains(next.separator());
  }

  /** The commonest run of symbols, as Quizlet's custom separators are, then the usual ones. */
  private static List<String> candidates(List<ListRow> lines, boolean tabs) {
    if (hasGaps(lines)) {
      return List.of("\t", ";", ",", "|");
    }
    Map<String, Integer> runs = new HashMap<>();
    for (ListRow line : lines) {
      Matcher run = CUSTOM.matcher(line.cell(0));
      if (run.find() && run.start() > 0 && !run.group().matches(";+|--")) {
        runs.merge(run.group(), 1, Integer::sum);
      }
    }
    List<String> candidates = new ArrayList<>(tabs ? List.of("\t") : List.of());
    runs.entrySet().stream()
        .filter(run -> run.getValue() * 2 >= lines.size())
        .max(Map.Entry.comparingByValue())
        .ifPresent(run -> candidates.add(run.getKey()));
    candidates.addAll(USUAL);
    return candidates;
  }

  private static Fit fit(String separator, List<ListRow> all) {
    int titles = 0;
    while (titles < all.size() && all.get(titles).width() < 2) {
      titles++;
    }
    boolean header = false;
    for (ListRow row : all.subList(titles, Math.max(titles, Math.min(all.size(), HEADER_ROWS)))) {
      header |= row.width() > 1 && new HeaderRow(row.cells()).isCertain();
    }
    // A title or two may lack the separator; in a short list that is as likely an entry.
    boolean titled = titles <= 3 && all.size() - titles > titles;
    List<ListRow> rows = new ArrayList<>(titled ? all.subList(titles, all.size()) : all);
    if (separator.equals(":")) {
      // A line that ends with a colon heads a section.
      rows.removeIf(row -> row.width() > 1 && row.filled() == 1);
    }
    int split = 0;
    int spaced = 0;
    double offset = 0;
    Set<String> words = new HashSet<>();
    Set<Integer> widths = new HashSet<>();
    for (ListRow row : rows) {
      if (row.width() > 1 && !isInNumber(row) && !cutsQuotedCell(row)) {
        split++;
        spaced += row.cell(1).startsWith(" ") || row.cell(1).startsWith("\u00A0") ? 1 : 0;
        offset += row.cell(0).length();
        widths.add(row.width());
        if (isOneWord(row.cell(0))) {
          words.add(row.cell(0));
        }
      }
    }
    boolean prose =
        switch (separator) {
          case ",", ";", ":" -> spaced * 2 > split;
          case Separators.DASH, "  ", " / " -> true;
          default -> false;
        };
    return new Fit(
        separator,
        split,
        split / (double) Math.max(1, rows.size()),
        header && (Separators.isTable(separator) || split * 2 > rows.size()),
        prose,
        words.size() * 2 > split,
        widths.size() == 1,
        offset / Math.max(1, split));
  }

  /** A line of a frequency list. */
  private static boolean isWordAndCount(String line) {
    return Character.isDigit(line.charAt(line.length() - 1)) && line.matches("[^\\s,;]++ \\d++");
  }

  /** As in "20,000 Leagues" or "3:10 to Yuma". */
  private static boolean isInNumber(ListRow row) {
    String before = row.cell(0);
    return row.width() == 2
        && !before.isEmpty()
        && Character.isDigit(before.charAt(before.length() - 1))
        && row.cell(1).matches("(?s)\\d+\\D.*");
  }

  private static boolean cutsQuotedCell(ListRow row) {
    String first = row.cell(0);
    return first.startsWith("\"") && Quotes.areOdd(first);
  }

  private static boolean isOneWord(String cell) {
    String text = cell.strip();
    int words = ListRow.words(text);
    return words == 1 || (words == 2 && startsWithArticle(text));
  }
}
