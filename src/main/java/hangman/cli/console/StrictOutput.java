package hangman.cli.console;

import hangman.messages.Messages;
import hangman.text.Wording;
import java.io.IOException;
import java.io.Writer;
import java.util.function.BooleanSupplier;

/** Ends the command when standard output fails, which a {@code PrintWriter} would hide. */
final class StrictOutput extends Writer {
  private final Writer out;

  private final BooleanSupplier isPipe;

  StrictOutput(Writer out, BooleanSupplier isPipe) {
    this.out = out;
    this.isPipe = isPipe;
  }

  @Override
  public void write(char[] text, int offset, int length) {
    try {
      out.write(text, offset, length);
    } catch (IOException e) {
      throw ending(e);
    }
  }

  @Override
  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw ending(e);
    }
  }

  @Override
  public void close() {
    flush();
  }

  /** On Unix the message may be translated; on Windows it is all there is to go on. */
  private RuntimeException ending(IOException failure) {
    return isPipe.getAsBoolean() || String.valueOf(failure.getMessage()).contains("pipe")
        ? new Quit()
        : new Failure(Messages.get("cli.outputFailed", Wording.of(failure)));
  }
}
