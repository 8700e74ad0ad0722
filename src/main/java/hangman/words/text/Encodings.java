package hangman.words.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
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
 * What Tika makes of some bytes: the likeliest encoding, and the runner-up if there is one.
 *
 * @param guessed false if a byte order mark or the structure of the bytes leaves no doubt
 */
record Encodings(List<Charset> likeliest, boolean guessed) {
  /** Tika reads no more than this. */
  private static final int PROBE_BYTES = 1 << 14;

  /** The letters before an accent tell its language. A multiple of 4 keeps UTF-32 in step. */
  private static final int LEAD_BYTES = 256;

  private static @Nullable EncodingDetector detector;

  static Encodings of(byte[] bytes) {
    int plain = 0;
    while (plain < bytes.length && (bytes[plain] >= ' ' || Character.isWhitespace(bytes[plain]))) {
      plain++;
    }
    if (plain == bytes.length) {
      return new Encodings(List.of(UTF_8), false);
    }
    int from = Math.max(0, plain / LEAD_BYTES - 1) * LEAD_BYTES;
    byte[] probe = Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + PROBE_BYTES));
    try (TikaInputStream in = TikaInputStream.get(probe)) {
      List<EncodingResult> ranked = detector().detect(in, new Metadata(), new ParseContext());
      return new Encodings(
          ranked.stream().map(EncodingResult::getDecodeAs).distinct().limit(2).toList(),
          ranked.get(0).getResultType() == EncodingResult.ResultType.STATISTICAL);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
