package hangman.match;

import hangman.game.Rules;
import java.util.List;

/**
 * All that is fixed when a match starts.
 *
 * @param names one for each side
 * @param turnSeconds the time for each guess, or 0 for no countdown
 */
public record Plan(
    Mode mode,
    List<String> names,
    Rules rules,
    boolean exactAccents,
    Words words,
    Clues clues,
    Goal goal,
    int turnSeconds) {
  public Plan {
    names = List.copyOf(names);
    if (names.size() < (mode == Mode.SOLO || mode == Mode.WATCHED ? 1 : 2)) {
      throw new IllegalArgumentException("too few sides for " + mode);
    }
  }

  /** The same plan, after its list has been given another id. */
  public Plan onList(String id) {
    Words renamed = new Words(id, words.level(), words.length(), words.language(), words.chosen());
    return new Plan(mode, names, rules, exactAccents, renamed, clues, goal, turnSeconds);
  }
}
