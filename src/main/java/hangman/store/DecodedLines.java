package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/** A file's text, cut at line feeds. The last piece is what no line feed ends, and may be empty. */
final class DecodedLines {
  private static final int MARK_BYTES = 2;

  private final Reader text;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private int at;
  private int filled;

  DecodedLines(InputStream in) throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(in, MARK_BYTES);
    byte[] mark = bytes.readNBytes(MARK_BYTES);
    bytes.unread(mark);
    text = new InputStreamReader(bytes, Format.isUtf16(mark) ? UTF_16 : UTF_8);
  }

  boolean hasNext() {
    return filled >= 0;
  }

  String next() throws IOException {
    line.setLength(0);
    while (hasNext()) {
      int start = at;
      while (at < filled && buffer[at] != '\n') {
        at++;
      }
      line.append(buffer, start, at - start);
      if (at < filled) {
        at++;
        break;
      }
      at = 0;
      filled = text.read(buffer);
    }
    return line.toString();
  }
}
