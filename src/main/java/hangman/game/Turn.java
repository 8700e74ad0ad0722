package hangman.game;

/** A guess's outcome, and the round as it left it. */
public record Turn(Round round, Outcome outcome) {}
