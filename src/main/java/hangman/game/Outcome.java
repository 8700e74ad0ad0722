package hangman.game;

/** What came of a guess. Front ends do the wording. */
public sealed interface Outcome {
  /** The letter fills {@code places} slots. */
  record Hit(int letter, int places) implements Outcome {}

  /** The letter is not there, and cost a life. */
  record Miss(int letter) implements Outcome {}

  /** The letter was tried before; free. */
  record Repeat(int letter) implements Outcome {}

  /** The whole answer was right. */
  record Solved() implements Outcome {}

  /** The whole answer was wrong; free for an onlooker, or if it was tried before. */
  record WrongAnswer(boolean free) implements Outcome {}

  /** It was no guess at all; free. */
  record Rejected(Refusal refusal) implements Outcome {}

  /** A hint uncovered the clue. */
  record ClueShown() implements Outcome {}

  /** A hint gave a letter away. */
  record LetterShown(int letter) implements Outcome {}

  /** The guesser asked to see the answer. */
  record GaveUp() implements Outcome {}
}
