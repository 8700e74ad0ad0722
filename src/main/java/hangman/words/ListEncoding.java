package hangman.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.words.ListNote.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A list's bytes with the encoding that makes them text. */
final class ListEncoding {
  private static final int PROBE_BYTES = 4096;
  private static final int SAMPLE_BYTES = 1 << 16;

  private final byte[] bytes;
  private final Charset charset;

  private ListEncoding(byte[] bytes, Charset charset) {
    this.bytes = bytes;
    this.charset = charset;
  }

  /** Takes the chosen encoding, else a byte order mark's, else UTF-8, else a code page. */
  static ListEncoding of(ListSource source, @Nullable Charset chosen, ListNotes notes) {
    byte[] bytes = source.bytes();
    if (source.isPasted()) {
      return new ListEncoding(bytes, UTF_8);
    }
    Charset known = chosen == null ? wide(bytes) : chosen;
    if (known != null && !known.equals(UTF_8)) {
      return new ListEncoding(bytes, known);
    }
    int[] strays = {0};
    forEachStray(bytes, at -> strays[0]++);
    if (strays[0] == 0) {
      return new ListEncoding(bytes, UTF_8);
    }
    // A sequence of UTF-8 has two bytes or more, and a code page forms few of them by chance.
    if (highBytes(bytes) - strays[0] >= 2L * strays[0]) {
      notes.add(Kind.MIXED_ENCODING, 0);
      return new ListEncoding(mended(bytes), UTF_8);
    }
    if (known == null) {
      known = declaredByXml(bytes);
    }
    if (known == null) {
      known = CodePages.guess(bytes);
      notes.add(Kind.CODE_PAGE_GUESSED, 0, known.name());
    }
    return new ListEncoding(bytes, known);
  }

  static boolean isText(byte[] bytes) {
    int length = Math.min(bytes.length, PROBE_BYTES);
    int controls = 0;
    boolean zero = false;
    for (int i = 0; i < length; i++) {
      zero |= bytes[i] == 0;
      controls += isControl(bytes[i]) ? 1 : 0;
    }
    boolean binary =
        zero ? controls >= 2 && controls * 100 > length : controls >= 8 && controls * 20 > length;
    return !binary || wide(bytes) != null;
  }

  Charset charset() {
    return charset;
  }

  Reader reader() {
    return new InputStreamReader(new ByteArrayInputStream(bytes), charset);
  }

  /** The start of the text, from which its layout is judged. */
  String sample() {
    return new String(bytes, 0, Math.min(bytes.length, SAMPLE_BYTES), charset);
  }

  boolean hasTab() {
    for (byte b : bytes) {
      if (b == '\t') {
        return true;
      }
    }
    return false;
  }

  private static boolean isControl(int c) {
    return c >= 0 && c < ' ' && !Character.isWhitespace(c);
  }

  /** UTF-16 or UTF-32 by its mark, or UTF-16 by the side on which its zero bytes fall. */
  private static @Nullable Charset wide(byte[] bytes) {
    int length = Math.min(bytes.length, PROBE_BYTES) & ~1;
    String start = new String(bytes, 0, Math.min(length, 4), ISO_8859_1);
    if (start.equals("\377\376\0\0") || start.equals("\0\0\376\377")) {
      return Charset.forName(bytes[0] == 0 ? "UTF-32BE" : "UTF-32LE");
    }
    if (start.startsWith("\377\376") || start.startsWith("\376\377")) {
      return start.charAt(0) == '\377' ? UTF_16LE : UTF_16BE;
    }
    int[] low = new int[2];
    for (int i = 0; i < length; i++) {
      low[i % 2] += isControl(bytes[i]) ? 1 : 0;
    }
    if (Math.max(low[0], low[1]) < Math.max(2, length / 16)) {
      return null;
    }
    Charset charset = low[1] > low[0] ? UTF_16LE : UTF_16BE;
    long odd =
        new String(bytes, 0, length, charset)
            .chars()
            .filter(c -> isControl(c) || c == '\uFFFD')
            .count();
    return odd * 200 <= length ? charset : null;
  }

  /** Gives the place of each byte that is no part of valid UTF-8. */
  private static void forEachStray(byte[] bytes, IntConsumer stray) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(PROBE_BYTES);
    while (in.hasRemaining()) {
      if (decoder.decode(in, out.clear(), true).isError()) {
        stray.accept(in.position());
        in.position(in.position() + 1);
      }
    }
  }

  private static int highBytes(byte[] bytes) {
    int count = 0;
    for (byte b : bytes) {
      count += b < 0 ? 1 : 0;
    }
    return count;
  }

  /** UTF-8 in which each stray byte has become its Windows-1252 character. */
  private static byte[] mended(byte[] bytes) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length + PROBE_BYTES);
    int[] from = {0};
    forEachStray(
        bytes,
        at -> {
          out.write(bytes, from[0], at - from[0]);
          out.writeBytes(new String(bytes, at, 1, CodePages.WESTERN).getBytes(UTF_8));
          from[0] = at + 1;
        });
    out.write(bytes, from[0], bytes.length - from[0]);
    return out.toByteArray();
  }

  /** The code page that an XML declaration names; one that claims Unicode is mistaken here. */
  private static @Nullable Charset declaredByXml(byte[] bytes) {
    Matcher declared =
        Pattern.compile("<\\?xml[^>]*encoding=[\"'](?!(?i:utf))([A-Za-z][\\w.-]*)")
            .matcher(new String(bytes, 0, Math.min(bytes.length, PROBE_BYTES), ISO_8859_1));
    return declared.lookingAt() && Charset.isSupported(declared.group(1))
        ? Charset.forName(declared.group(1))
        : null;
  }
}
