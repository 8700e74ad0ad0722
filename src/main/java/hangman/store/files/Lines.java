package hangman.store.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file's text, cut at line ends. The last piece is what no line feed ends, and may be empty. */
final class Lines implements Closeable {
  private static final int LARGEST_FILE = 256 << 20;

  /** Far longer than any row. A longer line is damage, and is not held in memory. */
  private static final int LONGEST_LINE = 16 << 20;

  private final RandomAccessFile file;
  private final Reader text;
  private final char[] buffer = new char[8192];
  private boolean atStart;
  private int at;
  private int filled;

  /** Starts {@code offset} bytes into the file. */
  Lines(Path path, long offset) throws IOException {
    // Opening a pipe would wait for ever.
    if (!Files.isRegularFile(path) || Files.size(path) > LARGEST_FILE) {
      throw new IOException("not an ordinary file");
    }
    file = new RandomAccessFile(path.toFile(), "r");
    try {
      // Notepad's "Unicode" starts with a byte-order mark.
      int mark = (file.read() << Byte.SIZE) | file.read();
      Charset charset = mark == 0xFFFE ? UTF_16LE : mark == 0xFEFF ? UTF_16BE : UTF_8;
      file.seek(offset);
      text = new InputStreamReader(new FileInputStream(file.getFD()), charset);
    } catch (IOException e) {
      file.close();
      throw e;
    }
    atStart = offset == 0;
  }

  /** The bytes from {@code from} up to {@code to}, as far as an ordinary file has them. */
  static byte[] bytesOf(Path path, long from, long to) throws IOException {
    if (!Files.isRegularFile(path)) {
      return new byte[0];
    }
    try (InputStream in = new FileInputStream(path.toFile())) {
      return in.readNBytes((int) (to - in.skip(Math.max(0, from))));
    }
  }

  boolean hasNext() {
    return filled >= 0;
  }

  /** The next piece, without its line end or the file's byte-order mark. */
  String next() throws IOException {
    String line = toLineFeed();
    int start = atStart && line.startsWith("\uFEFF") ? 1 : 0;
    atStart = false;
    return line.substring(start, line.length() - (line.endsWith("\r") ? 1 : 0));
  }

  private String toLineFeed() throws IOException {
    String piece = pieceInBuffer();
    if (at < filled) {
      at++;
      return piece;
    }
    StringBuilder line = new StringBuilder(piece);
    while (at == filled) {
      at = 0;
      filled = text.read(buffer);
      piece = pieceInBuffer();
      line.append(line.length() < LONGEST_LINE ? piece : "");
    }
    at++;
    return line.length() < LONGEST_LINE ? line.toString() : "\uFFFD";
  }

  private String pieceInBuffer() {
    int start = at;
    int end = start;
    while (end < filled && buffer[end] != '\n') {
      end++;
    }
    at = end;
    return new String(buffer, start, end - start);
  }

  /** How many bytes the file had, once the last piece has been read. */
  long length() throws IOException {
    return file.getFilePointer();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
