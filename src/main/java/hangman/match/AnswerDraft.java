package hangman.match;

import static java.util.stream.Collectors.joining;

import hangman.game.Board;
import hangman.game.Characters;
import hangman.game.Slot;
import java.util.Iterator;
import java.util.List;

/**
 * A whole answer being spelt out on the keys, a blank at a time.
 *
 * @param pressed every key so far, with those that took no blank
 */
public record AnswerDraft(Board board, List<Integer> letters, String pressed) {
  public static AnswerDraft on(Board board) {
    return new AnswerDraft(board, List.of(), "");
  }

  /**
   * With a letter in the next blank. One that is already on the board can be in no blank, and is
   * passed over: so the whole word may be spelt, or only what is missing.
   */
  public AnswerDraft plus(int letter) {
    String keys = pressed + Character.toString(letter);
    // O and E may be two letters or one, and only the word's length can tell.
    String joined = board.alphabet().joined(keys);
    boolean joins = joined.length() == board.letterCount() || missing(keys).size() > board.blanks();
    List<Integer> more = missing(joins ? joined : keys);
    return more.size() > board.blanks() ? this : new AnswerDraft(board, more, keys);
  }

  private List<Integer> missing(String keys) {
    return keys.codePoints()
        .filter(key -> !board.hasTried(key) || board.misses().contains(key))
        .boxed()
        .toList();
  }

  /**
   * With the letters of typed text, such as a Korean syllable. A consonant that joins the text
   * typed {@code before} it shares that one's slot.
   */
  public AnswerDraft plus(String before, String typed) {
    AnswerDraft draft = this;
    if (!Characters.formConjunct(before, typed)) {
      for (int letter : board.alphabet().spell(Characters.tidy(typed)).codePoints().toArray()) {
        draft = draft.plus(letter);
      }
    }
    return draft;
  }

  public AnswerDraft minusLast() {
    List<Integer> fewer = letters.subList(0, Math.max(0, letters.size() - 1));
    return new AnswerDraft(
        board, fewer, fewer.stream().map(Character::toString).collect(joining()));
  }

  public boolean isFull() {
    return letters.size() == board.blanks();
  }

  /** The board's slots, with the draft's letters in the first blanks. */
  public List<Slot> slots() {
    Iterator<Integer> next = letters.iterator();
    return board.slots().stream()
        .map(
            slot ->
                slot.isBlank() && next.hasNext()
                    ? Slot.showing(Character.toString(next.next()), board.alphabet())
                    : slot)
        .toList();
  }

  /** The answer to play: without the letters of any note, which are not guessed. */
  public String text() {
    return slots().stream().filter(slot -> !slot.isInNote()).map(Slot::text).collect(joining());
  }
}
