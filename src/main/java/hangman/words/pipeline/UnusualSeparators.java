package hangman.words.pipeline;

import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.pipeline.ListRow.Bold;
import java.util.List;
import java.util.Optional;

/** What parts word from clue only where nearly every word would otherwise hold it. */
final class UnusualSeparators {
  private static final double NEARLY_ALL = 0.7;
  private static final double MANY = 0.4;

  private UnusualSeparators() {}

  /**
   * A change of script, the end of bold type, or a slash.
   *
   * @param rows as the likeliest usual separator splits them, if there is one
   * @param split whether that separator is beyond doubt, so that a slash is part of a word
   */
  static Optional<String> in(List<ListRow> rows, boolean split, Warnings notes) {
    List<String> words = rows.stream().map(row -> row.cell(0).strip()).toList();
    List<List<String>> byScript = pairs(words, ListOptions.CHANGE_OF_SCRIPT);
    if (isShare(byScript.size(), words.size(), NEARLY_ALL)) {
      return Optional.of(ListOptions.CHANGE_OF_SCRIPT);
    }
    if (split) {
      return Optional.empty();
    }
    long bold =
        rows.stream().filter(row -> row.width() == 1 && row.look().bold() == Bold.START).count();
    if (isShare(bold, words.size(), NEARLY_ALL)) {
      return Optional.of(Separators.BOLD);
    }
    List<List<String>> bySlash = pairs(words, Separators.SLASH);
    if (isShare(bySlash.size(), words.size(), NEARLY_ALL)) {
      if (bySlash.size() < words.size() || couldBeForms(bySlash)) {
        notes.add(Kind.SEPARATOR_GUESSED, 0, Separators.SLASH);
      }
      return Optional.of(Separators.SLASH);
    }
    if (isShare(byScript.size(), words.size(), MANY)) {
      notes.add(Kind.MAYBE_SEPARATOR, 0, ListOptions.CHANGE_OF_SCRIPT);
    } else if (isShare(bySlash.size(), words.size(), MANY)) {
      notes.add(Kind.MAYBE_SEPARATOR, 0, Separators.SLASH);
    }
    return Optional.empty();
  }

  private static List<List<String>> pairs(List<String> words, String separator) {
    return words.stream()
        .map(word -> Separators.split(word, separator, false))
        .filter(cells -> cells.size() > 1 && cells.stream().allMatch(EntryFilter::hasLetter))
        // What follows the slash of "amigo/a" is an ending.
        .filter(
            cells ->
                !separator.equals(Separators.SLASH) || !cells.get(1).matches("-?(a|e|in|s)|/[^/]*"))
        .toList();
  }

  /** As "actor/actress" and "go/went/gone" are. */
  private static boolean couldBeForms(List<List<String>> pairs) {
    return pairs.stream().allMatch(cells -> ListRow.words(cells.get(1)) == 1)
        || pairs.stream()
            .anyMatch(cells -> cells.get(1).indexOf('/') > 0 && !cells.get(1).startsWith("/"));
  }

  private static boolean isShare(long some, int all, double share) {
    return some >= 2 && some >= all * share;
  }
}
