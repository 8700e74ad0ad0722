package hangman.cli.console;

import hangman.game.Characters;
import java.io.IOException;
import java.io.Writer;

/** Keeps control characters from the terminal, whatever path they took from the user's input. */
final class PrintableWriter extends Writer {
  private final Writer out;

  PrintableWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    StringBuilder printable = new StringBuilder(length);
    for (int i = offset; i < offset + length; i++) {
      char c = text[i];
      if (c == '\n' || c == '\t' || !(Character.isISOControl(c) || Characters.isInvisible(c))) {
        printable.append(c);
      }
    }
    out.write(printable.toString());
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
