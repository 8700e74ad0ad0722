package hangman.words.pipeline;

import hangman.words.ListOptions;
import hangman.words.text.Preamble;

/**
 * What holds for every table of a list.
 *
 * @param marked whether its lines have numbers or bullets
 * @param runOfWords whether it is "cat, dog, fish", on one line or over several
 * @param html whether the format says that its cells may hold HTML
 */
record Dialect(
    ListOptions options,
    Preamble preamble,
    String separator,
    boolean marked,
    boolean runOfWords,
    boolean html) {
  /** Whether the separator is one that clues may also hold, unquoted. */
  static boolean isPunctuation(String separator, Preamble preamble) {
    return (separator.equals(",") || separator.equals(";")) && preamble.lines() == 0;
  }
}
