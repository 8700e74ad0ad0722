package hangman.words.format;

import java.util.function.Predicate;

/** KVTML 1 and 2, the vocabulary files of KHangMan, Parley and KWordQuiz. */
final class Kvtml implements RowSource {
  private final Xml.Source source;

  Kvtml(Xml.Source source) {
    this.source = source;
  }

  @Override
  public boolean namesItsWords() {
    return true;
  }

  /** The language is as the file gives it: a locale such as "pt_BR", or a name. */
  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    try (Xml xml = source.open()) {
      return new Walk(xml, xml.sink(rows)).all();
    }
  }

  private static final class Walk {
    private final Xml xml;
    private final RowSink sink;
    private String language = "";
    private String word = "";
    private String comment = "";
    private String translation = "";

    Walk(Xml xml, RowSink sink) {
      this.xml = xml;
      this.sink = sink;
    }

    About all() throws FormatException {
      String title = xml.attribute("title");
      while (xml.nextChild(Xml.ROOT)) {
        switch (xml.name()) {
          case "information" -> title = xml.findChild("title") ? xml.text() : title;
          case "identifiers" -> identifiers();
          case "e" -> entry();
          case "entries" -> {
            for (int entries = xml.depth(); xml.nextChild(entries); ) {
              entry();
            }
          }
          default -> {}
        }
      }
      xml.finish();
      return new About(title.strip(), language.strip());
    }

    private void identifiers() throws FormatException {
      for (int identifiers = xml.depth(); xml.nextChild(identifiers); ) {
        boolean first = isFirstLanguage();
        for (int identifier = xml.depth(); first && xml.nextChild(identifier); ) {
          if (xml.is("locale") || (xml.is("name") && language.isBlank())) {
            String named = xml.text();
            language = named.isBlank() ? language : named;
          }
        }
      }
    }

    private void entry() throws FormatException {
      int line = xml.line();
      word = "";
      comment = "";
      translation = "";
      for (int entry = xml.depth(); xml.nextChild(entry); ) {
        switch (xml.name()) {
          case "o" -> original();
          case "t" -> take(false, xml.text());
          case "translation" -> side();
          default -> {}
        }
      }
      sink.giveEntry(line, word, comment.isBlank() ? translation : comment);
    }

    private void original() throws FormatException {
      language = language.isBlank() ? xml.attribute("l") : language;
      comment = xml.attribute("r");
      take(true, xml.text());
    }

    private void side() throws FormatException {
      boolean first = isFirstLanguage();
      for (int side = xml.depth(); xml.nextChild(side); ) {
        if (xml.is("text")) {
          take(first, xml.text());
        } else if (first && xml.is("comment")) {
          comment = xml.text();
        }
      }
    }

    private void take(boolean firstLanguage, String text) {
      if (firstLanguage && word.isEmpty()) {
        word = text;
      } else if (translation.isBlank()) {
        translation = text;
      }
    }

    private boolean isFirstLanguage() {
      return xml.count("id", 0) == 0;
    }
  }
}
