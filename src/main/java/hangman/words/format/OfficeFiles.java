package hangman.words.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import hangman.words.format.FormatException.Problem;
import hangman.words.format.RowSource.About;
import java.util.Arrays;
import java.util.stream.Stream;

/** Tells what a zip archive or an OLE file holds. */
final class OfficeFiles {
  private static final String ODF_MANIFEST = "META-INF/manifest.xml";
  private static final String ODF_CONTENT = "content.xml";
  private static final String ODF_STYLES = "styles.xml";
  private static final int OLE_ENTRY_LENGTH = 128;
  private static final int OLE_NAME_LENGTH_AT = 64;

  private OfficeFiles() {}

  static RowSource ofZip(Zip zip) throws FormatException {
    if (Stream.of("2", "21", "21b").anyMatch(version -> zip.has("collection.anki" + version))) {
      throw new FormatException(Problem.ANKI_PACKAGE);
    }
    zip.checkDeclaredSize();
    if (zip.has(ODF_MANIFEST) || zip.has(ODF_CONTENT)) {
      refuseEncryptedOdf(zip);
      Xml.Source content = () -> zip.xml(ODF_CONTENT);
      Xml.Source styles = zip.has(ODF_STYLES) ? () -> zip.xml(ODF_STYLES) : content;
      return ofOdf(content, styles, title(zip, "meta.xml"));
    }
    return ofOoxml(zip);
  }

  /** In a flat file, the content and the styles are the same XML. */
  static RowSource ofOdf(Xml.Source content, Xml.Source styles, About about)
      throws FormatException {
    try (Xml xml = content.open()) {
      if (xml.findChild("body") && xml.nextChild(xml.depth())) {
        if (xml.is("spreadsheet")) {
          return new Ods(content, about);
        } else if (xml.is("text")) {
          return new Odt(content, styles, about);
        }
      }
    }
    throw new FormatException(Problem.NOT_A_LIST);
  }

  /** The title among a document's properties, which come before any body. */
  static About title(Xml.Source properties) throws FormatException {
    try (Xml xml = properties.open()) {
      while (xml.nextInside(Xml.ROOT) && !xml.is("body")) {
        if (xml.is("title") && xml.depth() <= Xml.ROOT + 2) {
          return new About(xml.text().strip(), "");
        }
      }
    }
    return About.NOTHING;
  }

  private static About title(Zip zip, String part) throws FormatException {
    return zip.has(part) ? title(() -> zip.xml(part)) : About.NOTHING;
  }

  private static void refuseEncryptedOdf(Zip zip) throws FormatException {
    if (zip.has(ODF_MANIFEST)) {
      try (Xml xml = zip.xml(ODF_MANIFEST)) {
        while (xml.nextInside(Xml.ROOT)) {
          if (xml.is("encryption-data")) {
            throw new FormatException(Problem.PASSWORD);
          }
        }
      }
    }
  }

  private static RowSource ofOoxml(Zip zip) throws FormatException {
    String main =
        new Relationships(zip, "")
            .ofType("officeDocument")
            .or(
                () ->
                    Stream.of("xl/workbook.xml", "word/document.xml").filter(zip::has).findFirst())
            .orElseThrow(() -> new FormatException(Problem.NOT_A_LIST));
    if (main.endsWith(".bin")) {
      // An xlsb workbook, which like an xls has to be saved again.
      throw new FormatException(Problem.OLD_SPREADSHEET);
    }
    About about = title(zip, "docProps/core.xml");
    try (Xml xml = zip.xml(main)) {
      return switch (xml.name()) {
        case "workbook" -> new Xlsx(zip, xml, new Relationships(zip, main), about);
        case "document" -> new Docx(zip, main, about);
        default -> throw new FormatException(Problem.NOT_A_LIST);
      };
    }
  }

  /** No OLE file is read, but the names of its streams say what to tell the person. */
  static FormatException refusalOfOle(byte[] bytes) {
    Problem problem = Problem.DAMAGED;
    if (hasOleEntry(bytes, "EncryptedPackage")) {
      problem = Problem.PASSWORD;
    } else if (hasOleEntry(bytes, "WordDocument")) {
      problem = Problem.OLD_DOCUMENT;
    } else if (hasOleEntry(bytes, "Workbook") || hasOleEntry(bytes, "Book")) {
      problem = Problem.OLD_SPREADSHEET;
    } else if (hasOleEntry(bytes, "Root Entry")) {
      problem = Problem.NOT_A_LIST;
    }
    return new FormatException(problem);
  }

  /** Directory entries are aligned, so they can be found without following chains of sectors. */
  private static boolean hasOleEntry(byte[] bytes, String name) {
    byte[] wanted = (name + '\0').getBytes(UTF_16LE);
    for (int at = 0; at + OLE_ENTRY_LENGTH <= bytes.length; at += OLE_ENTRY_LENGTH) {
      if (bytes[at + OLE_NAME_LENGTH_AT] == wanted.length
          && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length)) {
        return true;
      }
    }
    return false;
  }
}
