package hangman.players;

import hangman.players.evidence.Evidence;
import hangman.players.search.Lookahead;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guesser's letter and its reasons, as plain data.
 *
 * @param chances the untried letters, likeliest first
 * @param likely the likeliest words, likeliest first
 * @param fitting how many known words fit the puzzle's unfinished words
 * @param detour set when looking ahead chose a letter other than the likeliest
 */
public record Thought(
    int letter,
    Basis basis,
    List<Chance> chances,
    List<Likely> likely,
    int fitting,
    @Nullable Detour detour) {

  /** What the chances rest on. */
  public enum Basis {
    /** Any untried letter; the chances are those of being drawn. */
    RANDOM,
    /** Drawn by Morse weight; the chances are those of being drawn. */
    MORSE,
    /** The words that fit. */
    WORDS,
    /** The first names and surnames that fit. */
    NAMES,
    /** Spelling, because the guesser knows nothing else. */
    SPELLING,
    /** Spelling, because a word of the puzzle is probably not in the dictionary. */
    UNKNOWN_WORD,
    /** How common each letter is, because no word fits. */
    FREQUENCY,
    /** The famous titles, names and places that fit. */
    TITLES,
    /** Words that are not fit to be shown. */
    HELD_BACK
  }

  /** A letter's chance, from 0 to 1. */
  public record Chance(int letter, double chance) {}

  /** A word, and its chance of being the puzzle's word number {@code place}, from 0. */
  public record Likely(String word, double chance, int place) {}

  /** The chance of losing the round with the chosen letter, and with the likeliest. */
  public record Detour(double risk, double riskOfLikeliest) {}

  /** The thought that picks the likeliest untried letter, the earliest in the alphabet on a tie. */
  static Thought likeliest(
      Evidence evidence, double[] chances, Basis basis, List<Likely> likely, int fitting) {
    List<Chance> ranked = new ArrayList<>();
    for (int index = 0; index < chances.length; index++) {
      if (!evidence.tried()[index]) {
        ranked.add(new Chance(evidence.letter(index), chances[index]));
      }
    }
    ranked.sort(Comparator.comparingDouble(Chance::chance).reversed());
    return new Thought(ranked.get(0).letter(), basis, List.copyOf(ranked), likely, fitting, null);
  }

  Thought following(Lookahead.Plan plan, Evidence evidence) {
    return choosing(
        evidence.letter(plan.letter()), new Detour(plan.risk(), plan.riskOfCommonest()));
  }

  Thought choosing(int other, @Nullable Detour why) {
    return new Thought(other, basis, chances, likely, fitting, why);
  }

  /** The chances that may be shown: all, unless they would spell out a word that is held back. */
  public List<Chance> shownChances() {
    return basis == Basis.HELD_BACK ? List.of(new Chance(letter, chanceOf(letter))) : chances;
  }

  public double chanceOf(int wanted) {
    return chances.stream().filter(c -> c.letter() == wanted).mapToDouble(Chance::chance).sum();
  }
}
