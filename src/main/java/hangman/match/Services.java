package hangman.match;

import hangman.engine.Background;
import hangman.game.Alphabet;
import hangman.players.Guesser;
import java.time.InstantSource;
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
public record Services(
    Background thinking,
    Background dealing,
    Supply supply,
    Function<Alphabet, Guesser> guessers,
    SplittableRandom random,
    InstantSource clock) {

  public Services guessingWith(Function<Alphabet, Guesser> others, SplittableRandom chance) {
    return new Services(thinking, dealing, supply, others, chance, clock);
  }
}
