package hangman.words.pipeline;

import hangman.words.pipeline.Card.Labelled;
import hangman.words.pipeline.HeaderRow.Role;
import hangman.words.pipeline.ListRow.Bold;
import org.jspecify.annotations.Nullable;

/**
 * How a list sets a clue on the lines below its word.
 *
 * @param sign the rule between word and clue, the #s of a word's heading, or ""
 */
record CardStyle(Kind kind, String sign) {
  /** The ways, from the plainest to see. */
  enum Kind {
    /** "Q:" and "A:", or "Term:" and "Definition:". */
    LABELLED,
    /** A colon starts each clue. */
    DEFINED,
    /** A line of signs comes between word and clue. */
    RULED,
    /** Each word is a heading or in bold. */
    HEADED,
    INDENTED,
    /** Only the words have numbers or bullets. */
    NUMBERED,
    /** Only the clues have bullets. */
    BULLETED,
    /** A blank line or a rule comes between cards. */
    BLOCKS,
    ALTERNATING,
    /**
     * Alternating but for a title or a word without a clue, so that only length or script tells.
     */
    DESCRIBED
  }

  static final CardStyle ALTERNATING = new CardStyle(Kind.ALTERNATING, "");

  /** Whether the list itself says which lines are clues. */
  boolean isCertain() {
    return kind == Kind.LABELLED || kind == Kind.DEFINED;
  }

  /** Whether a row belongs to the card above it. */
  boolean extend(Card card, ListRow row, @Nullable ListRow next) {
    ListRow first = card.first();
    if (!row.isContent() || !canStart(first)) {
      return false;
    }
    boolean hasClue = !card.below().isEmpty();
    return switch (kind) {
      case LABELLED -> continuesLabels(card, row);
      case DEFINED -> Card.isDefinition(row) || (hasClue && continuesDefinition(row, next));
      case RULED -> hasClue ? !row.isSetApart() : row.look().rule().equals(sign);
      case HEADED -> !canStart(row);
      case INDENTED -> row.isIndentedUnder(first);
      case NUMBERED -> first.marked() && !row.marked() && !TitleLines.startsWithPart(row.lead());
      case BULLETED -> !first.marked() && row.marked();
      case BLOCKS -> !row.isSetApart();
      case ALTERNATING -> !hasClue;
      case DESCRIBED -> !hasClue && describes(first, row);
    };
  }

  /** Whether a row could be a card's first. */
  boolean canStart(ListRow row) {
    if (kind == Kind.HEADED) {
      return sign.equals("**")
          ? row.look().bold() == Bold.WHOLE
          : row.isHeading() && row.look().hashes() == sign.length();
    }
    return row.isContent() && (isCertain() || !TitleLines.startsWithPart(row.lead()));
  }

  /** Whether a line is much longer than the one above it, or in another script. */
  static boolean describes(ListRow word, ListRow clue) {
    int words = ListRow.words(word.lead());
    return (words <= 3 && ListRow.words(clue.lead()) >= words + 2)
        || Scripts.of(word.lead()) != Scripts.of(clue.lead());
  }

  private static boolean continuesLabels(Card card, ListRow row) {
    Role opener = Labelled.of(card.first().lead()).role();
    Role role = Labelled.of(row.lead()).role();
    return (opener == Role.CLUE || opener == Role.WORD)
        && role != opener
        && (role != Role.UNKNOWN || !row.isSetApart());
  }

  private static boolean continuesDefinition(ListRow row, @Nullable ListRow next) {
    return (next == null || !Card.isDefinition(next) || row.look().indent() > 1)
        && (row.look().indent() > 1 || !row.isSetApart());
  }
}
