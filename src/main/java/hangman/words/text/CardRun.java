package hangman.words.text;

import hangman.words.format.Row;
import hangman.words.format.RowSource;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cards that run on with a mark between them, as Quizlet can export them: {@code
 * gato,cat;perro,dog}. Each card counts as a line.
 *
 * @param between what parts one card from the next
 * @param within what parts a word from its clue
 */
public record CardRun(Text text, String between, String within) implements RowSource {
  private static final List<String> BETWEEN = List.of(";;", ";", "||", "|", "###", "##");
  private static final List<String> WITHIN = List.of("\t", ",", " - ", "::", "=", ":", "-");

  /** The run that a text is, if it is one and the separator that the user chose allows it. */
  public static Optional<CardRun> in(Text text, @Nullable String chosen) {
    String sample = text.sample().strip();
    for (String between : BETWEEN) {

      if (isFrequent(between, sample) && !sample.startsWith("\"")) {
        List<String> cards =
            Arrays.stream(sample.split(Pattern.quote(between), -1))
                .map(String::strip)
                .filter(card -> !card.isEmpty())
                .toList();
        for (String within : chosen == null ? WITHIN : List.of(chosen)) {
          if (WITHIN.contains(within)
              && areCards(cards, within)
              && runsOn(sample, between, within, cards.size())) {
            return Optional.of(new CardRun(text, between, within));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** A run has a mark for nearly every line. This turns most lists away before any is split. */
  private static boolean isFrequent(String between, String sample) {
    return sample.indexOf(between) > 0 && count(between, sample) * 3 >= count("\n", sample);
  }

  private static int count(String part, String text) {
    return (text.length() - text.replace(part, "").length()) / part.length();
  }

  /** A few pieces may lack a clue, being the rest of one that holds the mark. */
  private static boolean areCards(List<String> pieces, String within) {
    long cards = pieces.stream().filter(piece -> isCard(piece, within)).count();
    int share = within.equals("-") ? 100 : 66;
    return cards >= 2 && cards * 100 >= (long) pieces.size() * share;
  }

  private static boolean isCard(String piece, String within) {
    int at = piece.indexOf(within);
    int after = at + within.length();
    return at > 0
        && after < piece.length()
        && piece.charAt(at - 1) != '\n'
        && !(within.equals(",") && piece.charAt(after) == ' ')
        && piece.substring(0, at).chars().anyMatch(Character::isLetter);
  }

  /** Unlike the rows of a table, whose cells may hold the same marks. */
  private static boolean runsOn(String sample, String between, String within, int cards) {
    List<String> lines = sample.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    if (lines.size() == 1) {
      return cards > 2 || sample.endsWith(between) || within.equals("\t") || within.equals(",");
    }
    // The sample may end in the middle of its last line.
    boolean allEnded =
        lines.stream().limit(lines.size() - 1L).allMatch(line -> line.endsWith(between))
            && (lines.size() > 2 || sample.endsWith(between));
    long whole =
        lines.stream()
            .filter(line -> isCard(line.split(Pattern.quote(between), 2)[0], within))
            .count();
    if (allEnded) {
      return whole * 10 >= lines.size() * 9L;
    }
    boolean wraps = whole < lines.size() && (sample.endsWith(between) || cards >= lines.size() * 2);
    return wraps || cards >= lines.size() * 5;
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) {
    Scanner pieces = new Scanner(text.reader()).useDelimiter(Pattern.quote(between));
    String next = pieces.hasNext() ? pieces.next().replace("\uFEFF", "") : null;
    for (int number = 1; next != null; number++) {
      StringBuilder card = new StringBuilder(next.stripLeading());
      next = null;
      while (next == null && pieces.hasNext()) {
        String piece = pieces.next();
        if (isCard(piece.strip(), within) || piece.endsWith(within)) {
          next = piece;
        } else if (!piece.isBlank()) {
          card.append(between).append(piece);
        }
      }
      if (!rows.test(row(number, card))) {
        break;
      }
    }
    return About.NOTHING;
  }

  /** A title on a line of its own above the first card is no part of its word. */
  private Row row(int number, StringBuilder card) {
    int at = card.indexOf(within);
    if (at < 0) {
      return new Row(number, List.of(card.toString()), Row.Kind.CELLS);
    }
    String word = card.substring(number == 1 ? card.lastIndexOf("\n", at) + 1 : 0, at);
    return new Row(number, List.of(word, card.substring(at + within.length())), Row.Kind.CELLS);
  }
}
