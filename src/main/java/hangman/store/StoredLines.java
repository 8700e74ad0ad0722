package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The lines of a stored file, one at a time. Offsets count its bytes as UTF-8. */
final class StoredLines implements Closeable {
  /** Far longer than any row. A longer line is damage, and only its end is kept. */
  private static final int LONGEST = 4 << 20;

  private static final int BUFFER = 1 << 16;

  private final InputStream in;
  private byte[] buffer = new byte[BUFFER];
  private long bufferOffset;
  private int filled;
  private int start;
  private int end;
  private boolean ended;
  private boolean tooLong;

  private StoredLines(InputStream in, long offset) {
    this.in = in;
    bufferOffset = offset;
  }

  /** A file that is not there has no lines. */
  static StoredLines of(Path file, long offset) throws IOException {
    if (!Files.exists(file)) {
      return new StoredLines(InputStream.nullInputStream(), offset);
    }
    // Opening a pipe would wait for ever.
    if (!Files.isRegularFile(file) || Files.size(file) > StoredFile.MAX_BYTES) {
      throw new IOException("not an ordinary file");
    }
    boolean utf16;
    try (InputStream head = Files.newInputStream(file)) {
      utf16 = Format.isUtf16(head.readNBytes(2));
    }
    InputStream in = utf16 ? new FromUtf16(Files.newInputStream(file)) : Files.newInputStream(file);
    try {
      return new StoredLines(in, in.skip(offset));
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  boolean next() throws IOException {
    start = ended ? end + 1 : end;
    end = start;
    tooLong = false;
    do {
      int at = end;
      while (at < filled && buffer[at] != '\n') {
        at++;
      }
      end = at;
      ended = end < filled;
    } while (!ended && fill());
    return ended || end > start;
  }

  private boolean fill() throws IOException {
    if (end - start >= LONGEST) {
      tooLong = true;
      start = end;
    } else if (end - start == buffer.length) {
      buffer = Arrays.copyOf(buffer, buffer.length * 2);
    }
    System.arraycopy(buffer, start, buffer, 0, end - start);
    bufferOffset += start;
    end -= start;
    start = 0;
    int count = in.read(buffer, end, buffer.length - end);
    filled = end + Math.max(0, count);
    return count > 0;
  }

  /** The line without its line feed, or the file's byte-order mark. */
  String text() {
    String text = tooLong ? "\uFFFD" : new String(buffer, start, end - start, UTF_8);
    return offset() == 0 ? Format.withoutBom(text) : text;
  }

  /** Whether a line feed follows. */
  boolean isEnded() {
    return ended;
  }

  long offset() {
    return bufferOffset + start;
  }

  long nextOffset() {
    return bufferOffset + end + (ended ? 1 : 0);
  }

  void copyTo(OutputStream out) throws IOException {
    out.write(tooLong || offset() == 0 ? text().getBytes(UTF_8) : bytes());
    out.write('\n');
  }

  private byte[] bytes() {
    return Arrays.copyOfRange(buffer, start, end);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** A file saved as Notepad's "Unicode", as if it were UTF-8. */
  private static final class FromUtf16 extends InputStream {
    private final Reader source;
    private final char[] characters = new char[BUFFER];
    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final Writer encoder = new OutputStreamWriter(encoded, UTF_8);
    private InputStream ready = InputStream.nullInputStream();

    FromUtf16(InputStream in) {
      source = new InputStreamReader(in, UTF_16);
    }

    private InputStream ready() throws IOException {
      int count = 0;
      while (ready.available() == 0 && (count = source.read(characters)) > 0) {
        encoded.reset();
        encoder.write(characters, 0, count);
        encoder.flush();
        ready = new ByteArrayInputStream(encoded.toByteArray());
      }
      return ready;
    }

    @Override
    public int read() throws IOException {
      return ready().read();
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      return ready().read(into, from, most);
    }

    @Override
    public void close() throws IOException {
      source.close();
    }
  }
}
