package hangman.words.format;

import java.util.Set;

/** The text of an OpenDocument paragraph, with a new line for each line break. */
final class OdfText {
  /** More spaces in a row than this say nothing more. */
  private static final int MOST_SPACES = 16;

  private static final Set<String> NOT_THE_TEXT =
      Set.of("annotation", "note", "ruby-text", "number", "script", "hidden-text", "placeholder");

  private static final Set<String> DRAWINGS =
      Set.of("frame", "custom-shape", "rect", "ellipse", "g", "line", "connector", "control");

  /** Reads a drawing that is anchored in a paragraph, and may hold paragraphs of its own. */
  interface Drawings {
    void read() throws FormatException;
  }

  private final Xml xml;
  private final Drawings drawings;
  private final StringBuilder text = new StringBuilder();
  private boolean afterSpace = true;

  private OdfText(Xml xml, Drawings drawings) {
    this.xml = xml;
    this.drawings = drawings;
  }

  static String of(Xml paragraph, Drawings drawings) throws FormatException {
    OdfText reading = new OdfText(paragraph, drawings);
    reading.span();
    return SymbolFonts.shown("", reading.text.toString());
  }

  private void span() throws FormatException {
    for (int span = xml.depth(); xml.nextChild(span, this::collapse); ) {
      switch (xml.name()) {
        case "s" -> write(" ".repeat(Math.min(MOST_SPACES, xml.count("c", 1))));
        case "tab" -> write("\t");
        case "line-break" -> write("\n");
        default -> {
          if (DRAWINGS.contains(xml.name()) || !xml.attribute("anchor-type").isEmpty()) {
            drawings.read();
          } else if (!NOT_THE_TEXT.contains(xml.name()) && !xml.flag("showing-place-holder")) {
            span();
          }
        }
      }
    }
  }

  private void write(String exact) {
    Limits.append(text, exact);
    afterSpace = false;
  }

  /** White space in the XML itself counts as one space, as in HTML. */
  private void collapse(String characters) {
    for (int i = 0; i < characters.length() && text.length() < Limits.TEXT; i++) {
      boolean space = characters.charAt(i) <= ' ';
      if (!space || !afterSpace) {
        text.append(space ? ' ' : characters.charAt(i));
      }
      afterSpace = space;
    }
  }
}
