package hangman.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.words.ListException.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** The bytes of a list, known to be text of a bearable size. It can be read any number of times. */
public final class ListSource {
  private static final int MAX_MEGABYTES = 50;
  private static final int MAX_BYTES = MAX_MEGABYTES << 20;
  private static final int SIGNATURE_BYTES = 128;

  private final String name;
  private final byte[] bytes;
  private final boolean pasted;

  private ListSource(String name, byte[] bytes, boolean pasted) throws ListException {
    if (bytes.length > MAX_BYTES) {
      throw tooLarge(name);
    }
    refuseOtherFormats(name, bytes);
    this.name = name;
    this.bytes = bytes;
    this.pasted = pasted;
  }

  /** Reads a file or a pipe. The list's name is the file's, without its folder. */
  public static ListSource open(Path file) throws ListException {
    Path last = file.getFileName();
    String name = (last == null ? file : last).toString();
    if (Files.isDirectory(file)) {
      throw new ListException(Reason.FOLDER, file.toString());
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > MAX_BYTES) {
        throw tooLarge(name);
      }
      return new ListSource(name, in.readNBytes(MAX_BYTES + 1), false);
    } catch (NoSuchFileException e) {
      throw new ListException(Reason.MISSING, file.toString());
    } catch (IOException e) {
      throw new ListException(file.toString(), e);
    }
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

  byte[] bytes() {
    return bytes;
  }

  boolean isPasted() {
    return pasted;
  }

  private static ListException tooLarge(String name) {
    return new ListException(Reason.TOO_LARGE, name, MAX_MEGABYTES);
  }

  private static void refuseOtherFormats(String name, byte[] bytes) throws ListException {
    String start = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), ISO_8859_1);
    if (start.startsWith("%PDF-")) {
      throw new ListException(Reason.PDF, name);
    }
    if (start.startsWith("{\\rtf")) {
      throw new ListException(Reason.DOCUMENT, name);
    }
    boolean zip = start.startsWith("PK\3\4");
    if (zip || !ListEncoding.isText(bytes)) {
      String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
      Reason reason =
          switch (extension) {
            case "xlsx", "xlsm", "xls", "ods", "numbers" -> Reason.SPREADSHEET;
            case "docx", "doc", "odt", "pages" -> Reason.DOCUMENT;
            case "apkg", "colpkg", "anki2" -> Reason.ANKI_PACKAGE;
            case "pdf" -> Reason.PDF;
            default -> zip ? Reason.ARCHIVE : Reason.NOT_TEXT;
          };
      throw new ListException(reason, name);
    }
  }
}
