package hangman.words.pipeline;

import hangman.words.pipeline.Card.Labelled;
import hangman.words.pipeline.CardStyle.Kind;
import hangman.words.pipeline.HeaderRow.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds whether a list sets its clues below its words, by trying each style on a sample. */
final class CardGuess {
  /** A line that holds a word and its clue already. */
  private static final Pattern PAIR =
      Pattern.compile("\\S(?:[\\t;|=]|,(?! )|: | [-–—] |::| ?[-=]>) ?\\S");

  private static final int MAX_RULES = 4;

  private CardGuess() {}

  static Optional<CardStyle> of(List<ListRow> lines) {
    if (share(lines, ListRow::isLine) < 1) {
      return Optional.empty();
    }
    return candidates(lines).stream().filter(style -> fits(style, cards(style, lines))).findFirst();
  }

  /** Whether every other line differs from the one above it, though too little to pair them. */
  static boolean mayAlternate(List<ListRow> lines) {
    List<Card> pairs = clued(cards(CardStyle.ALTERNATING, lines));
    return pairs.size() >= 4
        && (share(pairs, card -> words(card.below().get(0)) > words(card.first())) >= 0.8
            || share(pairs, card -> words(card.first()) > words(card.below().get(0)) + 1) >= 0.8
            || share(
                    pairs,
                    card -> !isCapitalised(card.first()) && isCapitalised(card.below().get(0)))
                >= 0.8
            || share(
                    pairs,
                    card -> isCapitalised(card.first()) && !isCapitalised(card.below().get(0)))
                >= 0.8);
  }

  private static List<CardStyle> candidates(List<ListRow> lines) {
    List<CardStyle> styles = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      List<String> signs =
          switch (kind) {
            case RULED ->
                lines.stream()
                    .skip(1)
                    .map(line -> line.look().rule())
                    .filter(rule -> !rule.isEmpty())
                    .distinct()
                    .limit(MAX_RULES)
                    .toList();
            case HEADED -> List.of("####", "###", "##", "#", "", "**");
            default -> List.of("");
          };
      signs.forEach(sign -> styles.add(new CardStyle(kind, sign)));
    }
    return styles;
  }

  private static List<Card> cards(CardStyle style, List<ListRow> lines) {
    List<Card> cards = new ArrayList<>();
    Cards gatherer = new Cards(style, cards::add);
    lines.forEach(gatherer::take);
    gatherer.finish();
    cards.removeIf(card -> card.first().isHeading() && !style.canStart(card.first()));
    return cards;
  }

  private static List<Card> clued(List<Card> cards) {
    return cards.stream().filter(card -> !card.below().isEmpty()).toList();
  }

  private static boolean fits(CardStyle style, List<Card> all) {
    if (style.kind() == Kind.LABELLED) {
      long labelled = all.stream().filter(Card::isLabelled).count();
      return labelled * 2 >= all.size() && labelled >= Math.max(1, Math.min(2, all.size()));
    }
    List<Card> cards = clued(all);
    if (style.kind() == Kind.DEFINED) {
      return cards.size() * 2 >= all.size() && cards.size() >= Math.max(1, Math.min(2, all.size()));
    }
    // Besides a title, a few words may lack their clues.
    if (cards.size() < 3
        || cards.size() * 5 < (all.size() - 1) * 4
        || share(cards, card -> isWord(card.first())) < 0.8) {
      return false;
    }
    return switch (style.kind()) {
      case ALTERNATING, DESCRIBED ->
          share(cards, CardGuess::isDescribed) >= 0.75
              && cards.size() * 10 >= (all.size() - 1) * 9
              && share(cards, CardGuess::holdsEntries) < 0.5;
      case RULED ->
          isOnlyWithinCards(style.sign(), all)
              && (most(cards, card -> !card.first().look().rule().isEmpty()) || haveClues(cards));
      case BLOCKS ->
          haveClues(cards)
              && most(
                  cards,
                  card ->
                      words(card.first()) <= 2 || words(card.below().get(0)) > words(card.first()));
      default -> haveClues(cards);
    };
  }

  private static boolean isOnlyWithinCards(String rule, List<Card> cards) {
    return share(cards, card -> card.first().look().rule().equals(rule)) <= 0.2;
  }

  /** Whether the lines below are clues rather than a section's entries. */
  private static boolean haveClues(List<Card> cards) {
    return most(
        cards,
        card ->
            (card.below().size() == 1 && !isRunOfWords(card.below().get(0)))
                || labelsItsClue(card)
                || isExplained(card));
  }

  private static boolean isDescribed(Card card) {
    return CardStyle.describes(card.first(), card.below().get(0));
  }

  /** Short, and neither a section's title nor a word with its clue. */
  private static boolean isWord(ListRow row) {
    String text = row.lead();
    return words(row) <= 5
        && !TitleLines.hasPart(text)
        && !PAIR.matcher(text).find()
        && (row.isHeading()
            || (!text.contains("/") && !text.contains(", ") && Scripts.split(text).size() == 1));
  }

  /** A definition and perhaps an example, unlike a section of phrases or of pairs. */
  private static boolean isExplained(Card card) {
    List<ListRow> below = card.below();
    int words = below.stream().mapToInt(CardGuess::words).sum();
    boolean prose =
        below.stream().anyMatch(row -> TitleLines.isSentence(row.lead()) || words(row) > 6);
    return !holdsEntries(card)
        && (below.size() <= 4 || words > below.size() * 8)
        && (prose || below.get(below.size() - 1).lead().endsWith("."))
        && below.stream().filter(row -> words(row) == 1).count() < 2;
  }

  private static boolean holdsEntries(Card card) {
    return share(
            card.below(),
            row ->
                isRunOfWords(row)
                    || (PAIR.matcher(row.lead()).find()
                        && Labelled.of(row.lead()).role() == Role.UNKNOWN))
        > 0.5;
  }

  private static boolean labelsItsClue(Card card) {
    return card.below().stream().filter(row -> Labelled.of(row.lead()).role() == Role.CLUE).count()
        == 1;
  }

  private static boolean isRunOfWords(ListRow row) {
    long commas = row.lead().chars().filter(c -> c == ',').count();
    return commas >= 3 && commas * 3 >= words(row) * 2L;
  }

  private static boolean isCapitalised(ListRow row) {
    return TitleLines.isCapitalised(row.lead());
  }

  private static int words(ListRow row) {
    return ListRow.words(row.lead());
  }

  private static boolean most(List<Card> cards, Predicate<Card> test) {
    return share(cards, test) >= 0.65;
  }

  private static <T> double share(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).count() / (double) Math.max(1, items.size());
  }
}
