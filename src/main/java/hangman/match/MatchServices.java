package hangman.match;

import hangman.engine.Background;
import hangman.game.Alphabet;
import hangman.players.Guesser;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.solo.Dealer;
import java.time.InstantSource;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * What a match needs from outside.
 *
 * @param thinking where guessers and the evil setter search
 * @param dealing where the supply runs
 * @param guessers the computer's guesser for a round in an alphabet
 * @param random what that guesser draws on
 */
public record MatchServices(
    Background thinking,
    Background dealing,
    WordSupply supply,
    Function<Alphabet, Guesser> guessers,
    SplittableRandom random,
    InstantSource clock) {

  public MatchServices guessingWith(Function<Alphabet, Guesser> others, SplittableRandom chance) {
    return new MatchServices(thinking, dealing, supply, others, chance, clock);
  }

  /** Does everything at once, on the caller's thread. */
  public static MatchServices atOnce(
      WordSupply supply, Function<Alphabet, Guesser> guessers, SplittableRandom random) {
    return new MatchServices(
        Background.INLINE, Background.INLINE, supply, guessers, random, InstantSource.system());
  }

  /** For a person's match on the plan's own words, which needs no list, deck or search. */
  public static MatchServices forChosenWords() {
    SplittableRandom random = new SplittableRandom();
    WordSupply supply =
        new WordSupply(
            new Dealer((id, words) -> words.get(0), random), (id, exact) -> Optional.empty());
    return atOnce(
        supply, alphabet -> Knowledge.bundled(alphabet).guesser(Strategy.DEFAULT), random);
  }
}
