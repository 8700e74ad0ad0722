package hangman.words.pipeline;

import hangman.words.pipeline.ListRow.Bold;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What most rows of a list are like, against which a title or a note stands out. */
final class ListConventions {
  private int rows;
  private int lines;
  private int clued;
  private int cluedLines;
  private int cluedPhrases;
  private int loneProse;
  private int marked;
  private int single;
  private int capitalised;
  private int inCapitals;
  private int bold;
  private int labels;
  private int apart;
  private int openers;
  private int capitalisedOpeners;
  private final boolean hasClues;
  private final Set<String> details;

  /** Without {@code hasClues}, a row's other cells are more words. */
  ListConventions(List<ListRow> sample, boolean hasClues) {
    this.hasClues = hasClues;
    details = recurringDetails(sample);
    for (ListRow row : sample) {
      if (!isDetail(row)) {
        count(row);
      }
    }
  }

  /** Said once, "Example" may be a word to learn. */
  static Set<String> recurringDetails(List<ListRow> rows) {
    Set<String> seen = new HashSet<>();
    Set<String> recurring = new HashSet<>();
    for (ListRow row : rows) {
      String label = TitleLines.detailLabel(row);
      if (!label.isEmpty() && !seen.add(label)) {
        recurring.add(label);
      }
    }
    return recurring;
  }

  boolean isDetail(ListRow row) {
    return !details.isEmpty() && details.contains(TitleLines.detailLabel(row));
  }

  private void count(ListRow row) {
    String lead = row.lead();
    boolean lone = row.filled() == 1;
    int words = ListRow.words(lead);
    boolean opens = lone && (rows == 0 || row.isSetApart());
    rows++;
    lines += row.isLine() ? 1 : 0;
    clued += lone ? 0 : 1;
    cluedLines += !lone && row.isLine() && words <= 3 ? 1 : 0;
    cluedPhrases += !lone && words > 2 ? 1 : 0;
    loneProse += lone && words > 2 ? 1 : 0;
    marked += row.marked() ? 1 : 0;
    single += words == 1 ? 1 : 0;
    capitalised += !opens && TitleLines.isCapitalised(lead) ? 1 : 0;
    inCapitals += TitleLines.isInCapitals(lead) ? 1 : 0;
    bold += row.look().bold() == Bold.NONE ? 0 : 1;
    labels += TitleLines.startsWithPart(lead) || TitleLines.isLabel(lead) ? 1 : 0;
    apart += row.isSetApart() ? 1 : 0;
    openers += opens ? 1 : 0;
    capitalisedOpeners += opens && TitleLines.isCapitalised(lead) ? 1 : 0;
  }

  /** Whether a line of text is more likely to be about a table than an entry. */
  boolean isTabled() {
    return lines < rows && (rows - lines) * 2 >= lines - marked - cluedLines;
  }

  boolean hasCluedLines() {
    return cluedLines >= 2 && cluedLines * 2 >= lines;
  }

  /** Whether nearly every word has a clue. */
  boolean isClued() {
    return hasClues && clued >= 3 && clued * 4 >= rows * 3;
  }

  /** Whether the rows without a clue are few, or are prose among short words that have one. */
  boolean expectsClues() {
    return hasClues
        && clued >= 2
        && (clued * 5 >= rows * 3 || (!hasPhrases() && loneProse * 3 >= (rows - clued) * 2));
  }

  /** Whether the words that have clues are often long enough to be taken for prose. */
  boolean hasPhrases() {
    return cluedPhrases * 3 > clued;
  }

  boolean isMarked() {
    return marked >= 2 && marked * 2 >= rows;
  }

  boolean isOfSingleWords() {
    return single >= 3 && single * 3 >= (rows - labels) * 2;
  }

  boolean isLowerCase() {
    return rows > 3 && capitalised * 5 <= rows - openers;
  }

  boolean isInCapitals() {
    return inCapitals * 3 > rows;
  }

  boolean isBold() {
    return bold * 2 > rows;
  }

  /** Whether what looks like a title is an ordinary entry here. */
  boolean isOfLabels() {
    return labels * 2 > rows;
  }

  boolean isDoubleSpaced() {
    return apart * 5 > rows * 3;
  }

  /** Whether every block of lower-case words starts with a capitalised line. */
  boolean hasTitledBlocks() {
    return openers >= 2 && capitalisedOpeners == openers && openers * 3 <= rows && isLowerCase();
  }
}
