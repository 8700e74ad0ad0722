package hangman.words.format;

import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * A walk through XML, one element at a time, within the {@link Limits}. Names are local: prefixes
 * vary between writers, and namespaces between versions. What a caller does not enter is skipped.
 */
final class Xml implements AutoCloseable {
  /** The depth of the root element, where a walk starts. */
  static final int ROOT = 1;

  private static final int LONGEST_ATTRIBUTE = 10_000;

  /** XML that can be walked any number of times. */
  interface Source {
    Xml open() throws FormatException;
  }

  private final TokenLimit limit;
  private final XmlText text;
  private final boolean hasLines;
  private final XMLStreamReader parser;
  private final Allowance memory = Allowance.toKeep(Limits.NAMES_MEGABYTES);
  private final Map<String, Set<String>> namesByPrefix = new HashMap<>();
  private int depth;
  private int line = 1;
  private boolean ended;

  /** Only a file that a person can open as text {@code hasLines} that are worth naming. */
  Xml(Reader in, boolean hasLines) throws FormatException {
    this.hasLines = hasLines;
    limit = new TokenLimit(in);
    text = new XmlText(limit);
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty("jdk.xml.cdataChunkSize", 1 << 13);
    // Newer JDKs have low limits of their own, which count even "&amp;" and would read as damage.
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try {
      if (!text.skipProlog()) {
        throw damaged();
      }
      parser = factory.createXMLStreamReader(text);
    } catch (IOException | XMLStreamException e) {
      throw damaged();
    }
    nextInside(0);
  }

  String name() {
    return parser.getLocalName();
  }

  boolean is(String name) {
    return name().equals(name);
  }

  int depth() {
    return depth;
  }

  /** Where this element's tag starts. */
  int line() {
    return line + text.linesBeforeRoot();
  }

  /** Empty if it is missing. */
  String attribute(String name) {
    String value = Objects.requireNonNullElse(parser.getAttributeValue(null, name), "");
    return value.substring(0, Math.min(value.length(), LONGEST_ATTRIBUTE));
  }

  /** An attribute that counts something, or {@code otherwise} if it does not. */
  int count(String name, int otherwise) {
    String value = attribute(name);
    try {
      return value.isEmpty() ? otherwise : Math.max(0, Integer.parseInt(value.strip()));
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  /** Whether an attribute is there and says yes. */
  boolean flag(String name) {
    return attribute(name).equals("1") || attribute(name).equals("true");
  }

  /** An attribute that will stay in memory. */
  String kept(String name) throws FormatException {
    return keep(attribute(name));
  }

  String keep(String name) throws FormatException {
    return memory.keep(name);
  }

  /** Moves to the next child of the element at depth {@code parent}, or else to its end. */
  boolean nextChild(int parent) throws FormatException {
    return nextChild(parent, null);
  }

  /** The same, passing on the parent's own text on the way. */
  boolean nextChild(int parent, @Nullable Consumer<String> ownText) throws FormatException {
    while (!ended && depth >= parent) {
      int event = next();
      if (event == XMLStreamConstants.START_ELEMENT && depth == parent + 1) {
        return true;
      }
      if (ownText != null
          && depth == parent
          && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
        ownText.accept(parser.getText());
      }
    }
    return false;
  }

  /** Moves to the next element at any depth inside the one at depth {@code parent}. */
  boolean nextInside(int parent) throws FormatException {
    while (!ended && depth >= parent) {
      if (next() == XMLStreamConstants.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  /** Moves to this element's first child of a name, or else to its end. */
  boolean findChild(String name) throws FormatException {
    for (int parent = depth; nextChild(parent); ) {
      if (is(name)) {
        return true;
      }
    }
    return false;
  }

  /** Reads this element's own text, without that of its children. */
  String text() throws FormatException {
    StringBuilder own = new StringBuilder();
    for (int parent = depth; nextChild(parent, more -> Limits.append(own, more)); ) {
      skip();
    }
    return own.toString();
  }

  /** Moves to the end of this element. */
  void skip() throws FormatException {
    leave(depth);
  }

  /** Moves to the end of the open element at depth {@code parent}. */
  void leave(int parent) throws FormatException {
    while (!ended && depth >= parent) {
      next();
    }
  }

  /** Reads what is left, so that damage there is not passed over. */
  void finish() throws FormatException {
    while (!ended) {
      next();
    }
  }

  /** A sink that ends this walk once it is full. */
  RowSink sink(Predicate<Row> rows) {
    return new RowSink(rows, () -> ended = true);
  }

  private FormatException damaged() {
    return limit.refusal(hasLines ? line() : 0);
  }

  @Override
  public void close() throws FormatException {
    try {
      limit.close();
    } catch (IOException e) {
      throw damaged();
    }
  }

  private int next() throws FormatException {
    int event = parse();
    limit.tokenEnded();
    switch (event) {
      case XMLStreamConstants.START_ELEMENT -> enter();
      case XMLStreamConstants.END_ELEMENT -> depth--;
      case XMLStreamConstants.PROCESSING_INSTRUCTION -> see("", parser.getPITarget());
      case XMLStreamConstants.END_DOCUMENT -> ended = true;
      default -> {}
    }
    return event;
  }

  private int parse() throws FormatException {
    try {
      if (hasLines) {
        line = Math.max(line, parser.getLocation().getLineNumber());
      }
      return parser.next();
    } catch (XMLStreamException e) {
      line = Math.max(line, e.getLocation() == null ? 0 : e.getLocation().getLineNumber());
      throw damaged();
    } catch (RuntimeException e) {
      // The JDK's parser fails this way where it lacks the message for an error.
      throw damaged();
    }
  }

  private void enter() throws FormatException {
    if (++depth > Limits.DEPTH) {
      throw Limits.tooDeep();
    }
    see(parser.getPrefix(), parser.getLocalName());
    for (int i = 0; i < parser.getAttributeCount(); i++) {
      see(parser.getAttributePrefix(i), parser.getAttributeLocalName(i));
    }
    for (int i = 0; i < parser.getNamespaceCount(); i++) {
      see("xmlns", parser.getNamespacePrefix(i));
      see("xmlns", parser.getNamespaceURI(i));
    }
  }

  /** The parser keeps every name that it has met. */
  private void see(@Nullable String prefix, @Nullable String name) throws FormatException {
    if (name != null
        && namesByPrefix.computeIfAbsent(prefix, unused -> new HashSet<>()).add(name)) {
      keep(name);
    }
  }
}
