package hangman.store.progress;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.players.Review;
import hangman.store.PlayedRound;
import hangman.store.RecentMap;
import java.util.List;
import java.util.OptionalInt;

/**
 * The expert, playing the words that the player had. The history does not say how many lives the
 * player had, so both are judged on the usual six: a loss, or a win after more, counts as six
 * misses.
 */
public final class ExpertComparison {
  private static final Rules RULES = Rules.STANDARD;
  private static final int REMEMBERED = 100;

  private final RecentMap<List<String>, OptionalInt> played = new RecentMap<>(REMEMBERED);

  /** On how many words each had fewer misses, and the misses of each in all. */
  public record Comparison(int ahead, int level, int behind, int yourMisses, int itsMisses) {
    public static final Comparison NONE = new Comparison(0, 0, 0, 0, 0);

    public int words() {
      return ahead + level + behind;
    }

    private Comparison with(int yours, int its) {
      return new Comparison(
          ahead + (yours < its ? 1 : 0),
          level + (yours == its ? 1 : 0),
          behind + (yours > its ? 1 : 0),
          yourMisses + yours,
          itsMisses + its);
    }
  }

  /** It thinks only about words that are new to it, and stops early if interrupted. */
  public synchronized Comparison compare(List<PlayedRound> rounds) {
    Comparison comparison = Comparison.NONE;
    for (PlayedRound round : rounds) {
      if (Thread.currentThread().isInterrupted()) {
        break;
      }
      List<String> key = List.of(round.language(), round.word(), round.forms().name());
      OptionalInt its = played.get(key);
      if (its == null) {
        its = missesOn(round);
      }
      played.put(key, its);
      if (its.isPresent()) {
        int yours = round.won() ? Math.min(round.misses(), RULES.lives()) : RULES.lives();
        comparison = comparison.with(Math.max(0, yours), its.getAsInt());
      }
    }
    return comparison;
  }

  /** Empty for a language or a word that this version cannot play. */
  private static OptionalInt missesOn(PlayedRound round) {
    Alphabet alphabet = Alphabets.named(round.language(), false).orElse(null);
    if (alphabet == null || Secret.checkListed(round.word(), alphabet, RULES).isPresent()) {
      return OptionalInt.empty();
    }
    Secret secret = Secret.listed(round.word(), alphabet, RULES, round.forms());
    return OptionalInt.of(Review.playedByExpert(secret, alphabet, RULES).livesLost());
  }
}
