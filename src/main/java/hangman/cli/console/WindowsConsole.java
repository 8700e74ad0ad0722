package hangman.cli.console;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A Windows console in Unicode, whatever its code page. The native methods are in the console
 * launcher, src/bundle/windows/console.c, and exist only when it has started Java.
 */
final class WindowsConsole extends Reader {
  static final boolean AVAILABLE = "lent".equals(System.getProperty("hangman.console"));

  static final int INPUT = 0;
  static final int OUTPUT = 1;
  static final int ERROR = 2;

  /** Ctrl+Z, which ends the input when it starts a line. */
  private static final String END = "\u001A";

  private boolean echo = true;

  static boolean has(int stream) {
    return AVAILABLE && isConsole(stream);
  }

  static Optional<Integer> columns() {
    return Optional.of(width()).filter(columns -> columns > 1);
  }

  static Writer writer(int stream) {
    return new Writer() {
      @Override
      public void write(char[] text, int offset, int length) throws IOException {
        if (!writeConsole(stream, new String(text, offset, length))) {
          throw new IOException("The console is closed");
        }
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }

  <T> T hiddenWhile(Supplier<T> reading) {
    echo = false;
    try {
      return reading.get();
    } finally {
      echo = true;
      // Enter was not shown either.
      writeConsole(has(OUTPUT) ? OUTPUT : ERROR, "\n");
    }
  }

  @Override
  public int read(char[] buffer, int offset, int length) {
    String typed = readConsole(length, echo);
    if (typed.isEmpty() || typed.startsWith(END)) {
      return -1;
    }
    typed.getChars(0, typed.length(), buffer, offset);
    return typed.length();
  }

  @Override
  public void close() {}

  private static native boolean isConsole(int stream);

  private static native int width();

  private static native String readConsole(int most, boolean echo);

  private static native boolean writeConsole(int stream, String text);
}
