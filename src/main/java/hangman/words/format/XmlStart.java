package hangman.words.format;

import hangman.words.format.FormatException.Problem;
import java.io.Reader;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Tells XML from a plain list that starts with a tag, and one kind of XML from another. */
final class XmlStart {
  /** Tags that style a word or a flash card's field, or that Markdown may start with. */
  private static final Set<String> IN_A_LIST =
      Set.of(
          "a", "b", "i", "u", "p", "br", "em", "strong", "span", "div", "font", "img", "sub", "sup",
          "ruby", "mark", "small", "big", "code", "center", "details", "h1", "h2", "h3", "h4",
          "table", "ul", "ol", "dl", "section", "style");

  private XmlStart() {}

  static Optional<RowSource> open(String start, Supplier<Reader> text) throws FormatException {
    String markup = withoutComments(start);
    String tag = firstTag(markup);
    if (tag.equals("html") || markup.regionMatches(true, 0, "<!doctype html", 0, 14)) {
      throw new FormatException(Problem.NOT_A_LIST);
    }
    if (!Set.of("?xml", "!doctype", "kvtml", "glossary", "office:document").contains(tag)) {
      if (startsATree(tag, markup)) {
        throw new FormatException(Problem.NOT_A_LIST);
      }
      return Optional.empty();
    }
    Xml.Source source = () -> new Xml(text.get(), true);
    try (Xml xml = source.open()) {
      return Optional.of(
          switch (xml.name()) {
            case "kvtml" -> new Kvtml(source);
            case "GLOSSARY" -> new MoodleGlossary(source);
            case "document" -> OfficeFiles.ofOdf(source, source, OfficeFiles.title(source));
            default -> throw new FormatException(Problem.NOT_A_LIST);
          });
    }
  }

  /** Markdown may start with a comment too. */
  private static String withoutComments(String start) {
    String rest = start;
    while (rest.startsWith("<!--") && rest.contains("-->")) {
      rest = rest.substring(rest.indexOf("-->") + 3).stripLeading();
    }
    return rest;
  }

  private static String firstTag(String markup) {
    if (!markup.startsWith("<")) {
      return "";
    }
    int end = 1;
    while (end < markup.length() && " \t\r\n/>".indexOf(markup.charAt(end)) < 0) {
      end++;
    }
    return markup.substring(1, end).toLowerCase(Locale.ROOT);
  }

  /** Whether another tag follows the first at once, and some element ends. */
  private static boolean startsATree(String tag, String markup) {
    return !tag.isEmpty()
        && !IN_A_LIST.contains(tag)
        && markup.substring(markup.indexOf('>') + 1).stripLeading().startsWith("<")
        && (markup.contains("</") || markup.contains("/>"));
  }
}
