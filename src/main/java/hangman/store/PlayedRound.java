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
    int hints) {}
