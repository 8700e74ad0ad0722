package hangman.match;

import hangman.store.History;

/** A way to play: who guesses, and how {@link Scoring} pays them. */
public enum Mode {
  /** One player, on the computer's words. */
  SOLO(History.SOLO),
  /** Two players take turns to set and to guess. */
  FRIENDS(History.FRIENDS),
  /** Teams call letters of one word, until a miss passes the turn. */
  SHARED_WORD(History.CLASS),
  /** Teams take a word each in turn. */
  WORD_EACH(History.CLASS),
  /** The whole class, as the first side, against the picture. */
  WHOLE_CLASS(History.CLASS),
  /** A person sets, and the computer, as the second side, guesses. */
  COMPUTER(History.COMPUTER),
  /** The computer guesses words that no one here set. It is not recorded. */
  WATCHED(""),
  /** A pupil plays set words in a set order. It stays out of the history, which many may share. */
  ASSIGNED(""),
  /** One player against the computer, as the second side, on the same word. */
  RACE(History.SOLO),
  /** One player on the day's word, with the computer's game to compare. */
  DAILY(History.DAILY),
  /** A room against the evil setter, with its reasons on show. It is not recorded. */
  UNMASKED("");

  /** What the history calls its rounds; empty if they are not recorded. */
  final String recordedAs;

  Mode(String recordedAs) {
    this.recordedAs = recordedAs;
  }

  public boolean isForClass() {
    return recordedAs.equals(History.CLASS);
  }

  boolean isPlayedAlone() {
    return this == SOLO || this == WATCHED || this == ASSIGNED || this == UNMASKED;
  }

  /** Whether the computer plays each word too, to be compared with. */
  public boolean hasRival() {
    return this == RACE || this == DAILY;
  }

  public boolean isGuessedByComputer() {
    return this == COMPUTER || this == WATCHED;
  }

  /** The side that guesses first in a round, counting rounds from 0. */
  int firstToGuess(int round, int sides) {
    return switch (this) {
      case SOLO, WHOLE_CLASS, WATCHED, ASSIGNED, RACE, DAILY, UNMASKED -> 0;
      case COMPUTER -> 1;
      case FRIENDS -> (round + 1) % sides;
      case SHARED_WORD, WORD_EACH -> round % sides;
    };
  }
}
