package hangman.words.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A list's bytes with the encoding that makes them text. */
public final class Text {
  private static final int PROBE_BYTES = 4096;
  private static final int SAMPLE_BYTES = 1 << 16;

  private final byte[] bytes;
  private final Charset charset;
  private final String sample;
  private final List<ListNote> notes = new ArrayList<>();

  private Text(byte[] bytes, Charset charset) {
    this.bytes = bytes;
    this.charset = charset;
    sample = new String(bytes, 0, Math.min(bytes.length, SAMPLE_BYTES), charset);
    if (isEncodedTwice(sample)) {
      noting(Kind.ENCODED_TWICE, List.of());
    }
  }

  public static Text ofUtf8(byte[] bytes) {
    return new Text(bytes, UTF_8);
  }

  /** Takes the chosen encoding, else a byte order mark's, else UTF-8, else a code page. */
  public static Text of(byte[] bytes, @Nullable Charset chosen) {
    Charset known = chosen == null ? wide(bytes) : chosen;
    if (known != null && !known.equals(UTF_8)) {
      return new Text(bytes, known);
    }
    int[] strays = {0};
    forEachStray(bytes, at -> strays[0]++);
    if (strays[0] == 0) {
      return ofUtf8(bytes);
    }
    // A sequence of UTF-8 has two bytes or more, and a code page forms few of them by chance.
    if (highBytes(bytes) - strays[0] >= 2L * strays[0]) {
      return ofUtf8(mended(bytes)).noting(Kind.MIXED_ENCODING, List.of());
    }
    if (known == null) {
      known = declaredByXml(bytes);
    }
    if (known != null) {
      return new Text(bytes, known);
    }
    List<String> likeliest = CodePages.likeliest(bytes);
    return new Text(bytes, Charset.forName(likeliest.get(0)))
        .noting(Kind.CODE_PAGE_GUESSED, likeliest);
  }

  public static boolean isText(byte[] bytes) {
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

  public Charset charset() {
    return charset;
  }

  /** What is in doubt about the encoding. */
  public List<ListNote> notes() {
    return notes;
  }

  public Reader reader() {
    return new InputStreamReader(new ByteArrayInputStream(bytes), charset);
  }

  /** The start of the text, from which its format is judged. */
  public String sample() {
    return sample;
  }

  /** The JSON of a text that has a code fence around it or comments above it; otherwise this. */
  public Text withoutWrapping() {
    if (sample.isEmpty() || "`/#".indexOf(sample.charAt(0)) < 0) {
      return this;
    }
    Matcher top =
        Pattern.compile("(?:(?:```|//|# ).*+\\s++)++(?=[\\[{][\\s\\[{]*+\")").matcher(sample);
    if (!top.lookingAt()) {
      return this;
    }
    String whole = new String(bytes, charset).stripTrailing();
    int end = whole.length() - (whole.endsWith("```") ? 3 : 0);
    // The lines stay, so that notes count them.
    String json = top.group().replaceAll(".+", "") + whole.substring(top.end(), end);
    return ofUtf8(json.getBytes(UTF_8));
  }

  public boolean hasTab() {
    for (byte b : bytes) {
      if (b == '\t') {
        return true;
      }
    }
    return false;
  }

  private Text noting(Kind kind, List<String> details) {
    notes.add(new ListNote(kind, 0, details));
    return this;
  }

  /** Whether UTF-8 was once read as a code page, which makes Ã© of é. */
  private static boolean isEncodedTwice(String sample) {
    for (int at = sample.indexOf('Ã'); at >= 0; at = sample.indexOf('Ã', at + 1)) {
      if (at + 1 < sample.length() && sample.charAt(at + 1) > 0xA0 && sample.charAt(at + 1) < 'À') {
        return true;
      }
    }
    return sample.contains("â€");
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
