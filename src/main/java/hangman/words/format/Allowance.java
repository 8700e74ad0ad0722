package hangman.words.format;

import hangman.words.format.FormatException.Problem;

/** A number of megabytes that may be spent, after which the file is refused as too large. */
final class Allowance {
  private static final int BYTES_AROUND_A_STRING = 48;

  private final int megabytes;
  private long spent;

  Allowance(int megabytes) {
    this.megabytes = megabytes;
  }

  void spend(long bytes) throws FormatException {
    spent += bytes;
    if (spent > (long) megabytes << 20) {
      throw new FormatException(Problem.UNPACKS_TOO_LARGE, megabytes);
    }
  }

  /** Pays for a text that stays in memory. */
  String keep(String text) throws FormatException {
    spend(BYTES_AROUND_A_STRING + 2L * text.length());
    return text;
  }
}
