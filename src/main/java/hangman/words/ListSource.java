package hangman.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.words.ListException.Reason;
import hangman.words.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The bytes of a list, of a bearable size. It can be read any number of times. */
public final class ListSource {
  private static final int MAX_MEGABYTES = 50;
  private static final int MAX_BYTES = MAX_MEGABYTES << 20;

  /** Java copies each read through a buffer of its size, which it then keeps. */
  private static final int READ_BYTES = 1 << 20;

  private final String name;
  private final byte[] bytes;
  private final boolean pasted;

  private ListSource(String name, byte[] bytes, boolean pasted) throws ListException {
    if (bytes.length > MAX_BYTES) {
      throw tooLarge(name);
    }

    this.name = name;
    this.bytes = bytes;
    this.pasted = pasted;
    refuseOtherFormats();
  }

  /** Reads a file or a pipe. The list's name is the file's, without its folder. */
  public static ListSource open(Path file) throws ListException {
    Path last = file.getFileName();
    String name = (last == null ? file : last).toString();
    if (Files.isDirectory(file)) {
      throw new ListException(Reason.FOLDER, file.toString());
    }
    try (InputStream in = Files.newInputStream(file)) {
      long size = Files.size(file);
      if (size > MAX_BYTES) {
        throw tooLarge(name);
      }
      return new ListSource(name, bytesOf(in, (int) size), false);
    } catch (NoSuchFileException e) {
      throw new ListException(Reason.MISSING, file.toString());
    } catch (IOException e) {
      throw new ListException(file.toString(), e);
    }
  }

  /** Reads straight into an array of the size expected, which a pipe does not know. */
  private static byte[] bytesOf(InputStream in, int expected) throws IOException {
    byte[] bytes = new byte[expected];
    int count = 0;
    for (int read = 0; read >= 0 && count < expected; count += Math.max(0, read)) {
      read = in.read(bytes, count, Math.min(READ_BYTES, expected - count));
    }
    byte[] rest = in.readNBytes(MAX_BYTES + 1 - count);
    if (count == expected && rest.length == 0) {
      return bytes;
    }
    if (count == 0) {
      return rest;
    }
    byte[] whole = Arrays.copyOf(bytes, count + rest.length);
    System.arraycopy(rest, 0, whole, count, rest.length);
    return whole;
  }

  /** Keeps the array, which the caller must not change. */
  public static ListSource ofBytes(String name, byte[] bytes) throws ListException {
    return new ListSource(name, bytes, false);
  }

  /** Text that is already decoded, so that a choice of encoding has no effect on it. */
  public static ListSource ofText(String name, String pasted) throws ListException {
    if (pasted.length() > MAX_BYTES) {
      throw tooLarge(name);
    }
    return new ListSource(name, pasted.getBytes(UTF_8), true);
  }

  public String name() {
    return name;
  }

  /** In bytes. */
  public int size() {
    return bytes.length;
  }

  byte[] bytes() {
    return bytes;
  }

  boolean isPasted() {
    return pasted;
  }

  private static ListException tooLarge(String name) {
    return new ListException(Reason.TOO_LARGE, name, MAX_MEGABYTES);
  }

  /** Whether it is a zip archive, or the container of older Office files and locked ones. */
  boolean isPackage() {
    return startsWith("PK\3\4") || startsWith("PK\5\6") || startsWith("\320\317\021\340");
  }

  /** What a file that cannot be read is by its name, so that the advice suits it. */
  Reason reasonByName(Reason otherwise) {
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "xls", "xlsb", "numbers" -> Reason.SPREADSHEET;
      case "doc", "pages" -> Reason.DOCUMENT;
      case "apkg", "colpkg", "anki2" -> Reason.ANKI_PACKAGE;
      case "pdf" -> Reason.PDF;
      case "xlsx", "xlsm", "ods", "docx", "odt" -> isPackage() ? otherwise : Reason.DAMAGED;
      default -> otherwise;
    };
  }

  private void refuseOtherFormats() throws ListException {
    if (startsWith("%PDF-")) {
      throw new ListException(Reason.PDF, name);
    }
    if (startsWith("{\\rtf")) {
      throw new ListException(Reason.DOCUMENT, name);
    }
    if (!isPackage() && !Text.isText(bytes)) {
      throw new ListException(reasonByName(Reason.NOT_TEXT), name);
    }
  }

  private boolean startsWith(String signature) {
    return new String(bytes, 0, Math.min(bytes.length, signature.length()), ISO_8859_1)
        .equals(signature);
  }
}
