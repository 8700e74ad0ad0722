package hangman.store;

import java.time.Instant;

/** A finished round. The pack, the word and the clue may be empty. */
public record PlayedRound(
    Instant when,
    String mode,
    String pack,
    String language,
    String word,
    String clue,
    boolean won,
    int misses,
    int hints) {
  PlayedRound from(String otherPack) {
    return new PlayedRound(when, mode, otherPack, language, word, clue, won, misses, hints);
  }

  /** A won round keeps its clue only if that was its first hint, so the rest were letters. */
  int letterHints() {
    return Math.max(0, clue.isEmpty() ? hints : hints - 1);
  }
}
