package hangman.words.format;

import hangman.words.format.FormatException.Problem;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops a parser that reads on and on, since it holds a tag or a string whole. */
final class TokenLimit extends FilterReader {
  private int sinceToken;

  TokenLimit(Reader in) {
    super(in);
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    if (sinceToken > Limits.TOKEN) {
      throw new IOException("A token is too long");
    }
    int count = in.read(target, offset, length);
    sinceToken += count;
    return count;
  }

  void tokenEnded() {
    sinceToken = 0;
  }

  /** Why the parser has failed: this limit, or else damage at a line. */
  FormatException refusal(int line) {
    return sinceToken > Limits.TOKEN
        ? new FormatException(Problem.TEXT_TOO_LONG, Limits.TOKEN)
        : new FormatException(Problem.DAMAGED, line);
  }
}
