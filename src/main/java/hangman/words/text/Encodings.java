package hangman.words.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/**
 * What Tika makes of some bytes: the likeliest encoding, and the next that reads differently.
 *
 * @param guessed false if a byte order mark or the structure of the bytes leaves no doubt
 */
record Encodings(List<Charset> likeliest, boolean guessed) {
  /** The commonest code page, which is the runner-up where Tika names no other. */
  static final Charset WESTERN = Charset.forName("windows-1252");

  /** Tika reads no more than this. */
  private static final int PROBE_BYTES = 1 << 14;

  /** The letters before an accent tell its language. A multiple of 4 keeps UTF-32 in step. */
  private static final int LEAD_BYTES = 256;

  private static final Pattern CAPITALS = Pattern.compile("[A-Z]{2}");

  private static @Nullable EncodingDetector detector;

  static Encodings of(byte[] bytes) {
    int plain = 0;
    while (plain < bytes.length && (bytes[plain] >= ' ' || Character.isWhitespace(bytes[plain]))) {
      plain++;
    }
    int from = Math.max(0, plain / LEAD_BYTES - 1) * LEAD_BYTES;
    byte[] probe = Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + PROBE_BYTES));
    try (TikaInputStream in = TikaInputStream.get(asProse(probe))) {
      List<EncodingResult> ranked = detector().detect(in, new Metadata(), new ParseContext());
      Set<String> readings = new HashSet<>();
      return new Encodings(
          Stream.concat(ranked.stream().map(EncodingResult::getDecodeAs), Stream.of(WESTERN))
              .filter(charset -> readings.add(new String(probe, charset)))
              .limit(2)
              .toList(),
          ranked.get(0).getResultType() == EncodingResult.ResultType.STATISTICAL);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Tika learnt from prose: line breaks and capitals make it take French for Czech. Latin-1 keeps
   * every byte, and its small letters are where other Windows code pages have theirs.
   */
  private static byte[] asProse(byte[] probe) {
    if (Text.hasManyControls(probe)) {
      return probe;
    }
    String prose =
        Stream.of(new String(probe, ISO_8859_1).split("[\\x00-?]+", -1))
            .map(word -> CAPITALS.matcher(word).find() ? word.toLowerCase(Locale.ROOT) : word)
            .collect(Collectors.joining(" "));
    if (prose.chars().noneMatch(c -> c >= 'à')) {
      // These may be Cyrillic capitals, or the small letters of KOI8, so they are given both ways.
      prose += " " + prose.toLowerCase(Locale.ROOT);
    }
    return prose.getBytes(ISO_8859_1);
  }

  /** Its model is slow to load, so that waits until some text needs it. */
  private static synchronized EncodingDetector detector() throws IOException {
    if (detector == null) {
      // The default order would let statistics overrule a byte order mark.
      detector =
          new CompositeEncodingDetector(
              List.of(new BOMDetector(), new MojibusterEncodingDetector()));
    }
    return detector;
  }
}
