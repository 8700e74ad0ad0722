package hangman.players;

import java.util.List;

/**
 * A guesser's letter and its reasons, as plain data.
 *
 * @param chances the untried letters, likeliest first
 */
public record Thought(int letter, Basis basis, List<Chance> chances) {
  /** What the choice rests on. */
  public enum Basis {
    /** Drawn by Morse weight; the chances are those of being drawn. */
    MORSE
  }

  /** A letter's chance, from 0 to 1. */
  public record Chance(int letter, double chance) {}
}
