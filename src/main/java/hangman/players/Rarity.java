package hangman.players;

import hangman.game.Alphabet;
import hangman.game.Notes;
import hangman.words.Language;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** How rare a secret's words are in their language. */
final class Rarity {
  /**
   * The commonness of an unlisted word. A judgement: beyond this, all words are equally unknown.
   */
  private static final double RAREST = 1e-8;

  private final Alphabet alphabet;
  private final Lazy<ToDoubleFunction<String>> commonness;

  Rarity(Alphabet alphabet) {
    this.alphabet = alphabet;
    commonness = new Lazy<>(() -> Language.of(alphabet).commonness(alphabet));
  }

  /** The decades by which the secret's rarest word is rare. */
  double of(String secret) {
    return Arrays.stream(Notes.without(secret).split("[ -]"))
        .map(alphabet::spell)
        .filter(word -> !word.isEmpty())
        .mapToDouble(word -> -Math.log10(Math.max(RAREST, commonness.get().applyAsDouble(word))))
        .max()
        .orElse(0);
  }
}
