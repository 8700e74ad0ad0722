package hangman.words;

import hangman.game.Characters;
import hangman.words.ListException.Reason;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads KVTML 1 and 2, the vocabulary files of KHangMan, Parley and KWordQuiz. */
final class KvtmlReader {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_TEXT = 10_000;

  private final String name;
  private final EntryFilter filter;
  private final List<Element> open = new ArrayList<>();
  private String title = "";
  private String language = "";
  private String word = "";
  private String comment = "";
  private String translation = "";
  private int line = 1;

  /** The id is a translation's or an identifier's, and passes down to what is inside it. */
  private record Element(String name, String id, int line, StringBuilder text) {}

  KvtmlReader(String name, EntryFilter filter) {
    this.name = name;
    this.filter = filter;
  }

  ListLayout read(ListEncoding text) throws ListException {
    // Checked first because the JDK's parser prints to standard error if a DOCTYPE is cut short.
    if (!text.sample().contains("<kvtml")) {
      throw text.sample().contains("kvtml")
          ? new ListException(Reason.BAD_XML, name, line)
          : new ListException(Reason.OTHER_FORMAT, name);
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    try (Reader in = fromFirstTag(text.reader())) {
      XMLStreamReader xml = factory.createXMLStreamReader(in);
      while (xml.hasNext()) {
        switch (next(xml)) {
          case XMLStreamConstants.START_ELEMENT -> start(xml);
          case XMLStreamConstants.END_ELEMENT -> end();
          case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> append(xml.getText());
          // An entity is never expanded, so the text it was part of is incomplete.
          case XMLStreamConstants.ENTITY_REFERENCE -> append("\uFFFD");
          default -> {}
        }
      }
    } catch (XMLStreamException e) {
      int at = e.getLocation() == null ? line : e.getLocation().getLineNumber();
      throw new ListException(Reason.BAD_XML, name, Math.max(at, line));
    } catch (IOException e) {
      throw new ListException(name, e);
    }
    return new ListLayout(text.charset(), "", 0, 0, 1, 2, false, title, language);
  }

  private static Reader fromFirstTag(Reader text) throws IOException {
    PushbackReader in = new PushbackReader(text);
    int c = in.read();
    while (c >= 0 && c != '<') {
      c = in.read();
    }
    in.unread('<');
    return in;
  }

  private int next(XMLStreamReader xml) throws XMLStreamException {
    try {
      line = Math.max(line, xml.getLocation().getLineNumber());
      return xml.next();
    } catch (RuntimeException e) {
      // The JDK's parser fails this way on some damaged DOCTYPE declarations.
      throw new XMLStreamException(e);
    }
  }

  private void start(XMLStreamReader xml) throws ListException {
    String element = xml.getLocalName();
    if (open.isEmpty()) {
      if (!element.equals("kvtml")) {
        throw new ListException(Reason.OTHER_FORMAT, name);
      }
      title = Characters.tidy(attribute(xml, "title"));
    } else if (open.size() > MAX_DEPTH) {
      throw new ListException(Reason.BAD_XML, name, line);
    } else if (element.equals("o") && language.isEmpty()) {
      language = LanguageNames.ofLocale(attribute(xml, "l"));
    }
    boolean numbered = element.equals("translation") || element.equals("identifier");
    String id = numbered || open.isEmpty() ? attribute(xml, "id") : innermost().id();
    open.add(new Element(element, id, line, new StringBuilder()));
  }

  private void append(String text) {
    if (!open.isEmpty() && innermost().text().length() < MAX_TEXT) {
      innermost().text().append(text);
    }
  }

  private void end() throws ListException {
    Element element = open.remove(open.size() - 1);
    String text = element.text().toString();
    boolean first = element.id().equals("0") || element.id().isEmpty();
    switch (open.isEmpty() ? "" : innermost().name() + "/" + element.name()) {
      case "information/title" -> title = Characters.tidy(text);
      case "identifier/locale", "identifier/name" -> {
        String tag = LanguageNames.ofLocale(text);
        if (first && !tag.isEmpty() && (language.isEmpty() || element.name().equals("locale"))) {
          language = tag;
        }
      }
      case "e/o", "e/t", "translation/text" -> {
        if (first && word.isEmpty() && !element.name().equals("t")) {
          word = text;
        } else if (translation.isBlank()) {
          translation = text;
        }
      }
      case "translation/comment" -> comment = first ? text : comment;
      case "kvtml/e", "entries/entry" -> {
        filter.offer(element.line(), word, comment.isBlank() ? translation : comment);
        word = "";
        comment = "";
        translation = "";
      }
      default -> {}
    }
  }

  private Element innermost() {
    return open.get(open.size() - 1);
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
  }
}
