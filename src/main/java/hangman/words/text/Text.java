package hangman.words.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

  /** Takes the chosen encoding, else UTF-8, else one that XML declares, else Tika's likeliest. */
  public static Text of(byte[] bytes, @Nullable Charset chosen) {
    if (chosen != null) {
      return chosen.equals(UTF_8)
          ? mended(bytes).orElseGet(() -> ofUtf8(bytes))
          : new Text(bytes, chosen);
    }
    // Tika is not asked about UTF-8, since it takes a Russian list in UTF-8 for UTF-16.
    Optional<Text> utf8 = hasManyControls(bytes) ? Optional.empty() : mended(bytes);
    return utf8.or(() -> declaredByXml(bytes).map(declared -> new Text(bytes, declared)))
        .orElseGet(() -> detected(bytes));
  }

  private static Text detected(byte[] bytes) {
    Encodings found = Encodings.of(bytes);
    Text text = new Text(bytes, found.likeliest().get(0));
    return found.guessed()
        ? text.noting(
            Kind.CODE_PAGE_GUESSED, found.likeliest().stream().map(Charset::name).toList())
        : text;
  }

  public static boolean isText(byte[] bytes) {
    if (!hasManyControls(bytes)) {
      return true;
    }
    String sample = detected(bytes).sample;
    return sample.chars().filter(c -> isControl(c) || c == '\uFFFD').count() * 100
        <= sample.length();
  }

  /** True of UTF-16 and UTF-32, and of what is no text at all. */
  static boolean hasManyControls(byte[] bytes) {
    int length = Math.min(bytes.length, PROBE_BYTES);
    int controls = 0;
    boolean zero = false;
    for (int i = 0; i < length; i++) {
      zero |= bytes[i] == 0;
      controls += isControl(bytes[i]) ? 1 : 0;
    }
    return zero
        ? controls >= 2 && controls * 100 > length
        : controls >= 8 && controls * 20 > length;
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

  /**
   * UTF-8, in which any stray byte has become its Windows-1252 character; empty if there are too
   * many for the text to be UTF-8.
   */
  private static Optional<Text> mended(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer unused = CharBuffer.allocate(PROBE_BYTES);
    BitSet strays = new BitSet();
    while (in.hasRemaining()) {
      if (decoder.decode(in, unused.clear(), true).isError()) {
        strays.set(in.position());
        in.get();
      }
    }
    if (strays.isEmpty()) {
      return Optional.of(ofUtf8(bytes));
    }
    // A sequence of UTF-8 has two bytes or more, and a code page forms few of them by chance.
    if (IntStream.range(0, bytes.length).filter(i -> bytes[i] < 0).count()
        < 3L * strays.cardinality()) {
      return Optional.empty();
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length + PROBE_BYTES);
    int from = 0;
    for (int at = strays.nextSetBit(0); at >= 0; from = at + 1, at = strays.nextSetBit(from)) {
      out.write(bytes, from, at - from);
      out.writeBytes(new String(bytes, at, 1, Encodings.WESTERN).getBytes(UTF_8));
    }
    out.write(bytes, from, bytes.length - from);
    return Optional.of(ofUtf8(out.toByteArray()).noting(Kind.MIXED_ENCODING, List.of()));
  }

  /** The code page that an XML declaration names; one that claims Unicode is mistaken here. */
  private static Optional<Charset> declaredByXml(byte[] bytes) {
    Matcher declared =
        Pattern.compile("<\\?xml[^>]*encoding=[\"'](?!(?i:utf))([A-Za-z][\\w.-]*)")
            .matcher(new String(bytes, 0, Math.min(bytes.length, PROBE_BYTES), ISO_8859_1));
    return declared.lookingAt() && Charset.isSupported(declared.group(1))
        ? Optional.of(Charset.forName(declared.group(1)))
        : Optional.empty();
  }
}
