package hangman.words.pipeline;

import hangman.words.format.Row;
import hangman.words.pipeline.ListRow.Bold;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the entries of a list from the titles, notes and headers among them. */
final class RowRoles {
  /** What a row is. */
  enum Role {
    ENTRY,
    /** Kept, though it lacks the clue that the others have. */
    DOUBTFUL_ENTRY,
    /** A section's title, or a note. */
    ASIDE,
    HEADER,
    /** The rest of the clue above. */
    CONTINUATION
  }

  /**
   * What is around a row.
   *
   * @param above the entry just above it, or null if something else is there
   */
  record Around(@Nullable ListRow above, @Nullable ListRow below, HeaderRow header) {}

  private final ListConventions conventions;
  private final boolean firstOfTableIsHeader;
  private final boolean isPlainList;

  /** Markdown says that a table's first row is its header; a word processor does not. */
  RowRoles(List<ListRow> sample, boolean hasClues, boolean firstOfTableIsHeader) {
    this.conventions = new ListConventions(sample, hasClues);
    this.firstOfTableIsHeader = firstOfTableIsHeader;
    this.isPlainList =
        !conventions.expectsClues() && !conventions.isMarked() && !conventions.isTabled();
  }

  Role of(ListRow row, Around around) {
    boolean lone = row.filled() == 1;
    boolean opens = around.above() == null || (row.isSetApart() && !conventions.isDoubleSpaced());
    if (!opens && isOrdinary(row, around)) {
      return Role.ENTRY;
    }
    if (isHeader(row, around, opens)) {
      return Role.HEADER;
    }
    if (isBesideTheList(row, around, opens)
        || (lone ? isTitle(row, around, opens) : isWideTitle(row, around))) {
      return Role.ASIDE;
    }
    if (!lone) {
      return Role.ENTRY;
    }
    if (continues(row, around.above())) {
      return Role.CONTINUATION;
    }
    if (isNote(row, around, opens)) {
      return Role.ASIDE;
    }
    boolean unsplit = row.isLine() && row.width() == 1;
    return conventions.isClued()
            && !row.marked()
            && (unsplit || TitleLines.isCapitalised(row.lead()))
        ? Role.DOUBTFUL_ENTRY
        : Role.ENTRY;
  }

  /** A word in the middle of a plain list, of which a dictionary has millions. */
  private boolean isOrdinary(ListRow row, Around around) {
    return isPlainList
        && row.filled() == 1
        && row.isLine()
        && !row.marked()
        && around.header().width() == 0
        && TitleLines.isBareWord(row.lead());
  }

  private boolean isHeader(ListRow row, Around around, boolean opens) {
    boolean startsTable = row.kind() == Row.Kind.FIRST_OF_TABLE;
    if ((startsTable && firstOfTableIsHeader) || around.header().isRepeatedBy(row)) {
      return true;
    }
    boolean sharesName = around.header().sharesNameWith(row);
    if (row.filled() < 2
        || row.marked()
        || around.below() == null
        || !(startsTable || opens || sharesName)) {
      return false;
    }
    HeaderRow names = new HeaderRow(row.cells());
    if (names.namesParts()) {
      return true;
    }
    boolean standsOut = Heading.isCapitalised(row) && conventions.isLowerCase();
    if (startsTable) {
      return names.isCertain() || (names.isPossible() && (sharesName || standsOut));
    }
    return (names.isCertain() && names.isAllKnown())
        || (opens && names.isPossible() && (sharesName || standsOut));
  }

  /** Prose around a table or a numbered list, or a detail set under an entry. */
  private boolean isBesideTheList(ListRow row, Around around, boolean opens) {
    ListRow above = around.above();
    if (TitleLines.isBlankToFill(row) || conventions.isDetail(row)) {
      return true;
    }
    if (row.marked()) {
      return above != null && above.marked() && above.filled() > 1 && row.isIndentedUnder(above);
    }
    if (row.isLine() && conventions.isTabled()) {
      return row.filled() == 1 || !conventions.hasCluedLines();
    }
    ListRow below = around.below();
    return conventions.isMarked()
        && opens
        && (below == null || below.marked() || below.isSetApart())
        && (row.filled() == 1 || TitleLines.isSentence(String.join(" ", row.texts())));
  }

  private boolean isTitle(ListRow row, Around around, boolean opens) {
    String text = row.lead();
    ListRow below = around.below();
    boolean amongShortWords = conventions.isOfSingleWords() || conventions.expectsClues();
    if (!conventions.isOfLabels()
        && !row.marked()
        && (TitleLines.isLabel(text)
            || (amongShortWords ? TitleLines.hasPart(text) : TitleLines.startsWithPart(text)))) {
      return true;
    }
    if (below == null) {
      return false;
    }
    if (below.marked()
        && (row.marked()
            ? below.isIndentedUnder(row)
            : conventions.isMarked()
                && TitleLines.isCapitalised(text)
                && conventions.isLowerCase())) {
      return true;
    }
    if (row.marked()) {
      return false;
    }
    boolean inCapitals = TitleLines.isInCapitals(text) && !conventions.isInCapitals();
    if (conventions.expectsClues()
        && opens
        && TitleLines.isCapitalised(text)
        && conventions.isLowerCase()) {
      return true;
    }
    if (conventions.expectsClues() && below.filled() > 1) {
      boolean capitalised =
          TitleLines.isCapitalised(text) && conventions.isLowerCase() && ListRow.words(text) < 3;
      if (inCapitals
          || (opens && (row.isSetApart() || TitleLines.isCapitalised(text)))
          || (capitalised && conventions.isClued())) {
        return true;
      }
    }
    return opens
        && (isSetAsTitle(row, below)
            || (TitleLines.isCapitalised(text) && conventions.hasTitledBlocks()));
  }

  private boolean isSetAsTitle(ListRow row, ListRow below) {
    String rule = below.look().rule();
    return (row.look().bold() == Bold.WHOLE && !conventions.isBold())
        || ((rule.startsWith("---") || rule.startsWith("===")) && !conventions.isDoubleSpaced())
        || (below.isIndentedUnder(row) && !conventions.expectsClues());
  }

  /** "Week 2 - Animals", unless weeks have a column of their own. */
  private boolean isWideTitle(ListRow row, Around around) {
    ListRow below = around.below();
    return row.filled() == 2
        && TitleLines.isCapitalised(row.lead())
        && TitleLines.startsWithPart(row.lead())
        && !TitleLines.startsWithPart(row.texts().get(1))
        && !conventions.isOfLabels()
        && below != null
        && below.leadColumn() == row.leadColumn()
        && !TitleLines.startsWithPart(below.lead());
  }

  private boolean continues(ListRow row, @Nullable ListRow above) {
    if (above == null
        || above.filled() < 2
        || !above.isLine()
        || !row.isLine()
        || row.width() > 1
        || row.isSetApart()
        || !conventions.expectsClues()) {
      return false;
    }
    String text = row.lead();
    List<String> texts = above.texts();
    String clue = texts.get(texts.size() - 1);
    if (row.marked()) {
      return !above.marked();
    }
    return above.marked()
        || row.isIndentedUnder(above)
        || clue.endsWith(",")
        || clue.endsWith(";")
        || (ListRow.words(text) > 1 && !Character.isLetter(text.charAt(0)))
        || (ListRow.words(text) > 2 && !conventions.hasPhrases());
  }

  private boolean isNote(ListRow row, Around around, boolean opens) {
    String text = row.lead();
    int words = ListRow.words(text);
    if (words < 3 || row.marked()) {
      return false;
    }
    if (conventions.isMarked()) {
      return true;
    }
    boolean sentence = TitleLines.isSentence(text);
    if (conventions.expectsClues()) {
      return (opens || sentence) && !conventions.hasPhrases();
    }
    boolean standsOut = TitleLines.isCapitalised(text) && conventions.isLowerCase();
    boolean alone = around.below() == null || around.below().isSetApart();
    return conventions.isOfSingleWords()
        && ((opens && (sentence || standsOut)) || (sentence && (alone || words > 5)));
  }
}
