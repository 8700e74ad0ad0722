package hangman.words.format;

import hangman.words.format.Row.Kind;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An OpenDocument text: its paragraphs, lists, tables and text boxes. Headers, footers, notes,
 * comments, tracked deletions, ruby and tables of contents are left out.
 */
final class Odt implements RowSource {
  private static final Set<String> NOT_THE_TEXT =
      Set.of("tracked-changes", "annotation", "table-of-content", "forms", "object", "image");

  private final About about;
  private final Xml.Source content;
  private final ParagraphStyles styles = new ParagraphStyles();

  Odt(Xml.Source content, Xml.Source namedStyles, About about) throws FormatException {
    this.about = about;
    this.content = content;
    readStyles(namedStyles, "styles");
    readStyles(content, "automatic-styles");
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    try (Xml xml = content.open()) {
      if (xml.findChild("body")) {
        blocks(xml, Blocks.numbering(xml.sink(rows)));
      }
      xml.finish();
    }
    return about;
  }

  private void readStyles(Xml.Source source, String list) throws FormatException {
    try (Xml xml = source.open()) {
      if (xml.findChild(list)) {
        for (int parent = xml.depth(); xml.nextChild(parent); ) {
          if (xml.attribute("family").equals("paragraph")) {
            styles.base(xml.kept("name"), xml.kept("parent-style-name"));
          }
        }
      }
    }
  }

  private void blocks(Xml xml, Blocks out) throws FormatException {
    Kind next = xml.is("list-item") ? Kind.ITEM : Kind.PARAGRAPH;
    for (int parent = xml.depth(); xml.nextChild(parent); ) {
      if (xml.is("p") || xml.is("h")) {
        boolean heading = xml.is("h") || styles.kind(xml.attribute("style-name")) == Kind.HEADING;
        out.addParagraph(OdfText.of(xml, () -> blocks(xml, out)), heading ? Kind.HEADING : next);
        next = Kind.PARAGRAPH;
      } else if (xml.is("table")) {
        table(xml, new DocumentTable(out));
      } else if (!NOT_THE_TEXT.contains(xml.name())) {
        blocks(xml, out);
      }
    }
  }

  private void table(Xml xml, DocumentTable table) throws FormatException {
    for (int parent = xml.depth(); xml.nextInside(parent); ) {
      if (xml.is("table-row")) {
        for (int row = xml.depth(); xml.nextChild(row); ) {
          int width = Math.max(1, xml.count("number-columns-repeated", 1));
          if (xml.is("table-cell")) {
            blocks(xml, table);
            table.endCell(width);
          } else if (xml.is("covered-table-cell")) {
            table.endCell(width);
          }
        }
        table.endRow();
      }
    }
  }
}
