package hangman.match;

import hangman.game.Rules;
import java.util.List;

/**
 * All that is fixed when a match starts.
 *
 * @param names one for each side
 * @param letterHints whether a hint may give a letter of a dealt word
 * @param turnSeconds the time for each guess, or 0 for no countdown
 */
public record Plan(
    Mode mode,
    List<String> names,
    Rules rules,
    boolean exactAccents,
    WordSource words,
    Clues clues,
    boolean letterHints,
    Goal goal,
    int turnSeconds) {
  public Plan {
    names = List.copyOf(names);
    if (names.size() < (mode.isPlayedAlone() ? 1 : 2)) {
      throw new IllegalArgumentException("too few sides for " + mode);
    }
  }

  /** A plan in which hints may give letters. */
  public Plan(
      Mode mode,
      List<String> names,
      Rules rules,
      boolean exactAccents,
      WordSource words,
      Clues clues,
      Goal goal,
      int turnSeconds) {
    this(mode, names, rules, exactAccents, words, clues, true, goal, turnSeconds);
  }

  /** The same plan, after its list has been given another id. */
  public Plan onList(String id) {
    WordSource renamed =
        new WordSource(id, words.level(), words.length(), words.language(), words.chosen());
    return new Plan(
        mode, names, rules, exactAccents, renamed, clues, letterHints, goal, turnSeconds);
  }

  /**
   * A class's plan on a few chosen words. Teams share them if they cannot have equally many each.
   */
  public Plan onAllOf(WordSource few, List<String> sides) {
    int count = few.chosen().size();
    Mode game = mode == Mode.WORD_EACH && count % sides.size() != 0 ? Mode.SHARED_WORD : mode;
    return new Plan(
        game,
        sides,
        rules,
        exactAccents,
        few,
        clues,
        letterHints,
        Goal.ofRounds(count),
        turnSeconds);
  }
}
