package hangman.words.format;

import hangman.words.format.Row.Kind;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A Word document: its paragraphs, lists, tables and text boxes. Headers, footers, notes, comments,
 * tracked deletions, hidden text, placeholders, field codes, ruby and tables of contents are left
 * out.
 */
final class Docx implements RowSource {
  /** A fallback repeats a text box for older versions of Word. */
  private static final Set<String> NOT_THE_TEXT = Set.of("del", "moveFrom", "rt", "Fallback");

  /** The outline level that means none. */
  private static final int BODY_TEXT = 9;

  /**
   * A quarter of an inch, in twips. Word adds grid columns narrower than this where the borders of
   * two rows do not quite meet.
   */
  private static final int NARROWEST_COLUMN = 360;

  private final About about;
  private final Zip zip;
  private final String part;
  private final ParagraphStyles styles = new ParagraphStyles();

  Docx(Zip zip, String part, About about) throws FormatException {
    this.about = about;
    this.zip = zip;
    this.part = part;
    String stylesPart = new Relationships(zip, part).ofType("styles").orElse("word/styles.xml");
    if (zip.has(stylesPart)) {
      try (Xml xml = zip.xml(stylesPart)) {
        while (xml.nextChild(Xml.ROOT)) {
          readStyle(xml);
        }
      }
    }
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    try (Xml xml = zip.xml(part)) {
      blocks(xml, Blocks.numbering(xml.sink(rows)));
      xml.finish();
    }
    return about;
  }

  private void readStyle(Xml xml) throws FormatException {
    String id = xml.kept("styleId");
    for (int style = xml.depth(); xml.nextInside(style); ) {
      if (xml.is("basedOn")) {
        styles.base(id, xml.kept("val"));
      } else if (xml.is("name") && ParagraphStyles.namesAHeading(xml.attribute("val"))) {
        styles.mark(id, Kind.HEADING);
      } else {
        kindSetBy(xml).ifPresent(kind -> styles.mark(id, kind));
      }
    }
  }

  private static Optional<Kind> kindSetBy(Xml property) {
    if (property.is("numId")) {
      return Optional.of(property.count("val", 0) == 0 ? Kind.PARAGRAPH : Kind.ITEM);
    }
    boolean outlined = property.is("outlineLvl") && property.count("val", BODY_TEXT) < BODY_TEXT;
    return outlined ? Optional.of(Kind.HEADING) : Optional.empty();
  }

  private void blocks(Xml xml, Blocks out) throws FormatException {
    for (int parent = xml.depth(); xml.nextChild(parent); ) {
      block(xml, out);
    }
  }

  private void block(Xml xml, Blocks out) throws FormatException {
    if (xml.is("p")) {
      paragraph(xml, out);
    } else if (xml.is("tbl")) {
      table(xml, new DocumentTable(out));
    } else if (xml.is("showingPlcHdr")) {
      skipPlaceholder(xml);
    } else if (xml.is("docPartGallery") && xml.attribute("val").equals("Table of Contents")) {
      // It stands in sdt/sdtPr/docPartObj, and the whole sdt goes.
      xml.leave(xml.depth() - 3);
    } else if (!NOT_THE_TEXT.contains(xml.name())) {
      blocks(xml, out);
    }
  }

  private void paragraph(Xml xml, Blocks out) throws FormatException {
    StringBuilder text = new StringBuilder();
    Kind kind = Kind.PARAGRAPH;
    String font = "";
    for (int paragraph = xml.depth(); xml.nextInside(paragraph); ) {
      switch (xml.name()) {
        case "pPr" -> kind = xml.depth() == paragraph + 1 ? kind(xml) : kind;
        case "r" -> font = "";
        case "rPr" -> font = runFont(xml);
        case "t" -> Limits.append(text, SymbolFonts.shown(font, xml.text().replace('\n', ' ')));
        case "tab", "ptab" -> Limits.append(text, "\t");
        case "br", "cr" -> Limits.append(text, "\n");
        case "noBreakHyphen" -> Limits.append(text, "-");
        case "sym", "symEx" -> Limits.append(text, symbol(xml));
        case "txbxContent" -> blocks(xml, out);
        case "showingPlcHdr" -> skipPlaceholder(xml);
        default -> {
          if (NOT_THE_TEXT.contains(xml.name())) {
            xml.skip();
          }
        }
      }
    }
    out.addParagraph(text.toString(), kind);
  }

  private Kind kind(Xml xml) throws FormatException {
    Kind kind = Kind.PARAGRAPH;
    for (int properties = xml.depth(); xml.nextInside(properties); ) {
      if (xml.is("pPrChange")) {
        xml.skip();
      } else if (xml.is("pStyle")) {
        kind = styles.kind(xml.attribute("val"));
      } else if (kind != Kind.HEADING) {
        kind = kindSetBy(xml).orElse(kind);
      }
    }
    return kind;
  }

  /** Reads a run's properties, and skips the run if they hide it. */
  private static String runFont(Xml xml) throws FormatException {
    String font = "";
    for (int properties = xml.depth(); xml.nextChild(properties); ) {
      if (xml.is("rFonts")) {
        font = xml.attribute("ascii");
      } else if (xml.is("vanish") && isOn(xml)) {
        xml.leave(properties - 1);
      }
    }
    return font;
  }

  /** "Click or tap here to enter text" is in a content control, two levels above this mark. */
  private static void skipPlaceholder(Xml xml) throws FormatException {
    if (isOn(xml)) {
      xml.leave(xml.depth() - 2);
    }
  }

  private static boolean isOn(Xml property) {
    return !Set.of("0", "false", "off").contains(property.attribute("val"));
  }

  /** An emoji, or a character of a symbol font, by its number. */
  private static String symbol(Xml xml) {
    String hex = xml.attribute("char");
    return hex.matches("1?\\p{XDigit}{1,4}")
        ? SymbolFonts.shown(xml.attribute("font"), Character.toString(Integer.parseInt(hex, 16)))
            .replaceAll("\\p{Co}", " ")
        : " ";
  }

  private void table(Xml xml, DocumentTable table) throws FormatException {
    BitSet slivers = new BitSet();
    int columns = 0;
    for (int parent = xml.depth(); xml.nextInside(parent); ) {
      if (xml.is("gridCol") && columns < Limits.COLUMNS) {
        slivers.set(columns++, xml.count("w", NARROWEST_COLUMN) < NARROWEST_COLUMN);
      } else if (xml.is("tr")) {
        row(xml, table, slivers);
      }
    }
  }

  private void row(Xml xml, DocumentTable table, BitSet slivers) throws FormatException {
    int column = 0;
    for (int row = xml.depth(); xml.nextInside(row); ) {
      boolean cell = xml.is("tc");
      if (cell || xml.is("gridBefore")) {
        int span = Math.min(cell ? cell(xml, table) : xml.count("val", 0), Limits.COLUMNS - column);
        int width = span - slivers.get(column, column + span).cardinality();
        table.endCell(cell ? Math.max(1, width) : width);
        column += span;
      } else if (xml.is("showingPlcHdr") && isOn(xml)) {
        // This control is around a whole cell, which keeps its place.
        skipPlaceholder(xml);
        table.endCell(1);
        column = Math.min(column + 1, Limits.COLUMNS);
      } else if (xml.is("trPrChange")) {
        xml.skip();
      }
    }
    table.endRow();
  }

  /** Returns how many columns of the grid it spans. */
  private int cell(Xml xml, DocumentTable table) throws FormatException {
    int span = 1;
    for (int cell = xml.depth(); xml.nextChild(cell); ) {
      if (!xml.is("tcPr")) {
        block(xml, table);
      } else if (xml.findChild("gridSpan")) {
        span = xml.count("val", 1);
      }
    }
    return span;
  }
}
