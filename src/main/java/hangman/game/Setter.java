package hangman.game;

import java.util.List;
import java.util.Optional;

/** Whoever answers the guesses. Its replies depend on the board alone, so a round can be undone. */
public interface Setter {
  /** The slots before any guess. */
  List<Slot> opening();

  /** The board's slots with every place of a letter filled in; unchanged for a miss. */
  List<Slot> reply(Board board, int letter);

  /** The setter for the next guess; only one that holds a person's pending reply changes. */
  default Setter afterReply() {
    return this;
  }

  /** Whether a whole answer, given as its keys, is right. */
  boolean accepts(Board board, String keys);

  /** Whether a reply takes a search, and so belongs on a worker. */
  default boolean searches() {
    return false;
  }

  /** The word, for when the round has ended; empty if only a person knows it. */
  Optional<Secret> answer(Board board);
}
