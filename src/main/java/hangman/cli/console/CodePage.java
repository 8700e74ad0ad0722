package hangman.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.messages.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;

/** A terminal's encoding, which may lack letters. Java alone would turn each into "?". */
record CodePage(Charset charset, boolean onWindows) {
  private static final Map<Integer, String> PLAIN_MARKS =
      Map.of(
          (int) '…', "...", (int) '–', "-", (int) '—', "-", (int) '−', "-", (int) '‘', "'",
          (int) '’', "'", (int) '“', "\"", (int) '”', "\"", (int) '·', "*", (int) '•', "*");

  /**
   * The encoding of "stdout" or "stderr", if Java found it to be a Windows console. Java 17 names
   * one only then; later ones name the system's own for a pipe or a file.
   */
  static Optional<Charset> ofWindowsConsole(String stream, Properties system) {
    try {
      return Optional.ofNullable(system.getProperty("sun." + stream + ".encoding"))
          .or(
              () ->
                  Optional.ofNullable(system.getProperty(stream + ".encoding"))
                      .filter(name -> !name.equals(system.getProperty("native.encoding"))))
          .map(name -> name.equals("cp65001") ? UTF_8 : Charset.forName(name));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** Writes a letter that it lacks as its number, and explains that when such a line is flushed. */
  Writer writer(OutputStream stream, Consumer<String> explain) {
    Writer out = new OutputStreamWriter(stream, charset);
    return charset.equals(UTF_8) ? out : new Numbering(out, explain);
  }

  /** Whether a typed line has the marks left by letters that could not be read. */
  static boolean isGarbled(String typed) {
    return typed.indexOf(0) >= 0 || typed.indexOf(0xFFFD) >= 0;
  }

  /**
   * Windows hands over "?" for a typed letter that the code page lacks. Alone, it asks for a hint.
   */
  boolean mayHaveReplaced(String typed) {
    return onWindows && !charset.equals(UTF_8) && typed.contains("?") && typed.strip().length() > 1;
  }

  /** The message of this key, with what to do about it. */
  String explained(String key) {
    return Messages.get(key, charset.name())
        + " "
        + Messages.get(onWindows ? "cli.codePage.windows" : "cli.codePage.unix");
  }

  private final class Numbering extends Writer {
    private final Writer out;
    private final Consumer<String> explain;
    private final CharsetEncoder encoder = charset.newEncoder();
    private boolean numbered;
    private boolean explained;

    Numbering(Writer out, Consumer<String> explain) {
      this.out = out;
      this.explain = explain;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      for (int point : new String(text, offset, length).codePoints().toArray()) {
        String character = Character.toString(point);
        if (encoder.canEncode(character)) {
          out.write(character);
        } else if (PLAIN_MARKS.containsKey(point)) {
          out.write(PLAIN_MARKS.get(point));
        } else {
          out.write(String.format(Locale.ROOT, "<U+%04X>", point));
          numbered = true;
        }
      }
    }

    @Override
    public void flush() throws IOException {
      out.flush();
      if (numbered && !explained) {
        explained = true;
        explain.accept(explained("cli.codePage.numbered"));
      }
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }
}
