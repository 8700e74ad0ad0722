package hangman.words.format;

import java.io.Reader;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tells a file's format by its content. Plain text is turned away by its first characters, before
 * any parser is loaded. The limits that hold for every format are in {@link Limits}.
 */
public final class Formats {
  private Formats() {}

  /** The rows of an office file; empty unless the bytes are a zip archive or an OLE file. */
  public static Optional<RowSource> ofBinary(byte[] bytes) throws FormatException {
    if (startsWith(bytes, 'P', 'K', 3, 4) || startsWith(bytes, 'P', 'K', 5, 6)) {
      return Optional.of(OfficeFiles.ofZip(bytes));
    }
    if (startsWith(bytes, 0xD0, 0xCF, 0x11, 0xE0, 0xA1, 0xB1, 0x1A, 0xE1)) {
      throw OfficeFiles.refusalOfOle(bytes);
    }
    return Optional.empty();
  }

  /**
   * The rows of a JSON or XML file; empty if the text is neither.
   *
   * @param sample the start of the text
   * @param text gives the whole text, anew each time
   */
  public static Optional<RowSource> ofText(String sample, Supplier<Reader> text)
      throws FormatException {
    for (int i = 0; i < sample.length(); i++) {
      char c = sample.charAt(i);
      if (c == '[' || c == '{') {
        return JsonStart.open(sample.substring(i), text);
      } else if (c == '<') {
        return XmlStart.open(sample.substring(i), text);
      } else if (c != '\uFEFF' && !Character.isWhitespace(c)) {
        break;
      }
    }
    return Optional.empty();
  }

  private static boolean startsWith(byte[] bytes, int... signature) {
    for (int i = 0; i < signature.length; i++) {
      if (i == bytes.length || bytes[i] != (byte) signature[i]) {
        return false;
      }
    }
    return true;
  }
}
