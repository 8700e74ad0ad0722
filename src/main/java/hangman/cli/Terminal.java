package hangman.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.bots.LineReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard input, output and error. Pipes carry UTF-8; a real terminal keeps its own encoding. */
final class Terminal {
  private static final int USUAL_COLUMNS = 80;

  private final LineReader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Writer rawErr;
  private final @Nullable Console console;
  private int statusLength;
  private int columns;

  Terminal(Reader in, Writer out, Writer err, @Nullable Console console) {
    this(in, out, err, console, false);
  }

  private Terminal(
      Reader in, Writer out, Writer err, @Nullable Console console, boolean ownStreams) {
    this.in = new LineReader(in);
    this.out =
        new PrintWriter(
            new PrintableWriter(new StrictOutput(out, () -> ownStreams && Streams.outputIsPipe())));
    this.err = new PrintWriter(new PrintableWriter(err));
    this.rawErr = err;
    this.console = console;
  }

  static Terminal system() {
    Console console = interactiveConsole();
    Charset charset = console == null ? UTF_8 : console.charset();
    return new Terminal(
        new InputStreamReader(Streams.input(), charset),
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), charset),
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), charset),
        console,
        true);
  }

  /** Java 22 to 24 offer a console on a pipe too, and tell the two apart with a new method. */
  @SuppressWarnings("SystemConsoleNull")
  private static @Nullable Console interactiveConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console)
          ? console
          : null;
    } catch (ReflectiveOperationException olderJava) {
      return console;
    }
  }

  boolean isInteractive() {
    return console != null;
  }

  PrintWriter out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  /** Prints a line as it is, ended by a line feed on every platform, and flushes it. */
  void say(String line) {
    out.print(line + "\n");
    out.flush();
  }

  /** As {@link #say}, for sentences that no program reads: at a real terminal they wrap. */
  void tell(String prose) {
    say(wrapped(prose));
  }

  void warn(String prose) {
    err.print(wrapped(prose) + "\n");
    err.flush();
  }

  private String wrapped(String prose) {
    if (console == null) {
      return prose;
    }
    columns = columns > 0 ? columns : Stty.columns().orElse(USUAL_COLUMNS);
    // Some terminals break a full line themselves, which would leave a blank one.
    return Prose.wrapped(prose, columns - 1);
  }

  /** Overwrites the current line of standard error with the program's own text. */
  void status(String line) {
    String cover = " ".repeat(Math.max(0, statusLength - line.length()));
    statusLength = line.length();
    new PrintWriter(rawErr).append("\r" + line + cover + "\r").flush();
  }

  /** The next line, or empty at the end of input. */
  Optional<LineReader.Line> read() {
    return in.next();
  }

  /** As {@link #read}, without showing what is typed. */
  Optional<LineReader.Line> readHidden() {
    if (console == null) {
      return Stty.hiddenWhile(this::read);
    }
    return Optional.ofNullable(console.readPassword())
        .map(typed -> new LineReader.Line(new String(typed), false));
  }
}
