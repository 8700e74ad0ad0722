package hangman.words.format;

import java.util.function.Predicate;

/** A glossary exported from Moodle. Aliases, categories and attachments are left out. */
final class MoodleGlossary implements RowSource {
  private final Xml.Source source;

  MoodleGlossary(Xml.Source source) {
    this.source = source;
  }

  @Override
  public boolean namesItsWords() {
    return true;
  }

  @Override
  public boolean holdsHtml() {
    return true;
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    try (Xml xml = source.open()) {
      RowSink sink = xml.sink(rows);
      String title = "";
      while (xml.nextInside(Xml.ROOT)) {
        if (xml.is("ENTRY")) {
          entry(xml, sink);
        } else if (xml.is("NAME") && xml.depth() == Xml.ROOT + 2) {
          title = xml.text().strip();
        }
      }
      xml.finish();
      return new About(title, "");
    }
  }

  private static void entry(Xml xml, RowSink sink) throws FormatException {
    int line = xml.line();
    String concept = "";
    String definition = "";
    for (int entry = xml.depth(); xml.nextChild(entry); ) {
      if (xml.is("CONCEPT")) {
        concept = xml.text();
      } else if (xml.is("DEFINITION")) {
        definition = textThroughMarkup(xml);
      }
    }
    sink.giveEntry(line, concept, definition);
  }

  /** Moodle escapes its HTML, but other tools that write glossaries may not. */
  private static String textThroughMarkup(Xml xml) throws FormatException {
    StringBuilder text = new StringBuilder();
    for (int parent = xml.depth(); xml.nextChild(parent, more -> Limits.append(text, more)); ) {
      String tag = xml.name();
      Limits.append(text, "<" + tag + ">" + textThroughMarkup(xml) + "</" + tag + ">");
    }
    return text.toString();
  }
}
