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

  private final Habits habits;
  private final boolean firstOfTableIsHeader;
  private final boolean isPlainList;

  /** Markdown says that a table's first row is its header; a word processor does not. */
  RowRoles(List<ListRow> sample, boolean hasClues, boolean firstOfTableIsHeader) {
    this.habits = new Habits(sample, hasClues);
    this.firstOfTableIsHeader = firstOfTableIsHeader;
    this.isPlainList = !habits.expectsClues() && !habits.isMarked() && !habits.isTabled();
  }

  Role of(ListRow row, Around around) {
    boolean lone = row.filled() == 1;
    boolean opens = around.above() == null || (row.isSetApart() && !habits.isDoubleSpaced());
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
    return habits.isClued() && !row.marked() && (unsplit || Titles.isCapitalised(row.lead()))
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
        && Titles.isBareWord(row.lead());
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
    boolean standsOut = Heading.isCapitalised(row) && habits.isLowerCase();
    if (startsTable) {
      return names.isCertain() || (names.isPossible() && (sharesName || standsOut));
    }
    return (names.isCertain() && names.isAllKnown())
        || (opens && names.isPossible() && (sharesName || standsOut));
  }

  /** Prose around a table or a numbered list, or a detail set under an entry. */
  private boolean isBesideTheList(ListRow row, Around around, boolean opens) {
    ListRow above = around.above();
    if (Titles.isBlankToFill(row) || habits.isDetail(row)) {
      return true;
    }
    if (row.marked()) {
      return above != null && above.marked() && above.filled() > 1 && row.isIndentedUnder(above);
    }
    if (row.isLine() && habits.isTabled()) {
      return row.filled() == 1 || !habits.hasCluedLines();
    }
    ListRow below = around.below();
    return habits.isMarked()
        && opens
        && (below == null || below.marked() || below.isSetApart())
        && (row.filled() == 1 || Titles.isSentence(String.join(" ", row.texts())));
  }

  private boolean isTitle(ListRow row, Around around, boolean opens) {
    String text = row.lead();
    ListRow below = around.below();
    boolean amongShortWords = habits.isOfSingleWords() || habits.expectsClues();
    if (!habits.isOfLabels()
        && !row.marked()
        && (Titles.isLabel(text)
            || (amongShortWords ? Titles.hasPart(text) : Titles.startsWithPart(text)))) {
      return true;
    }
    if (below == null) {
      return false;
    }
    if (below.marked()
        && (row.marked()
            ? below.isIndentedUnder(row)
            : habits.isMarked() && Titles.isCapitalised(text) && habits.isLowerCase())) {
      return true;
    }
    if (row.marked()) {
      return false;
    }
    boolean inCapitals = Titles.isInCapitals(text) && !habits.isInCapitals();
    if (habits.expectsClues() && opens && Titles.isCapitalised(text) && habits.isLowerCase()) {
      return true;
    }
    if (habits.expectsClues() && below.filled() > 1) {
      boolean capitalised =
          Titles.isCapitalised(text) && habits.isLowerCase() && ListRow.words(text) < 3;
      if (inCapitals
          || (opens && (row.isSetApart() || Titles.isCapitalised(text)))
          || (capitalised && habits.isClued())) {
        return true;
      }
    }
    return opens
        && (isSetAsTitle(row, below) || (Titles.isCapitalised(text) && habits.hasTitledBlocks()));
  }

  private boolean isSetAsTitle(ListRow row, ListRow below) {
    String rule = below.look().rule();
    return (row.look().bold() == Bold.WHOLE && !habits.isBold())
        || ((rule.startsWith("---") || rule.startsWith("===")) && !habits.isDoubleSpaced())
        || (below.isIndentedUnder(row) && !habits.expectsClues());
  }

  /** "Week 2 - Animals", unless weeks have a column of their own. */
  private boolean isWideTitle(ListRow row, Around around) {
    ListRow below = around.below();
    return row.filled() == 2
        && Titles.isCapitalised(row.lead())
        && Titles.startsWithPart(row.lead())
        && !Titles.startsWithPart(row.texts().get(1))
        && !habits.isOfLabels()
        && below != null
        && below.leadColumn() == row.leadColumn()
        && !Titles.startsWithPart(below.lead());
  }

  private boolean continues(ListRow row, @Nullable ListRow above) {
    if (above == null
        || above.filled() < 2
        || !above.isLine()
        || !row.isLine()
        || row.width() > 1
        || row.isSetApart()
        || !habits.expectsClues()) {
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
        || (ListRow.words(text) > 2 && !habits.hasPhrases());
  }

  private boolean isNote(ListRow row, Around around, boolean opens) {
    String text = row.lead();
    int words = ListRow.words(text);
    if (words < 3 || row.marked()) {
      return false;
    }
    if (habits.isMarked()) {
      return true;
    }
    boolean sentence = Titles.isSentence(text);
    if (habits.expectsClues()) {
      return (opens || sentence) && !habits.hasPhrases();
    }
    boolean standsOut = Titles.isCapitalised(text) && habits.isLowerCase();
    boolean alone = around.below() == null || around.below().isSetApart();
    return habits.isOfSingleWords()
        && ((opens && (sentence || standsOut)) || (sentence && (alone || words > 5)));
  }
}
