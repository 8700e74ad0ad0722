package hangman.words.format;

import hangman.words.format.FormatException.Problem;
import hangman.words.format.Row.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An Excel workbook. A formula gives the value that was saved with it, and an error such as #N/A an
 * empty cell. Hidden sheets, rows and columns, charts, comments and phonetic guides are left out.
 */
final class Xlsx implements RowSource {
  private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

  private final About about;
  private final Zip zip;
  private final List<String> names = new ArrayList<>();
  private final List<String> parts = new ArrayList<>();
  private final List<String> sharedStrings = new ArrayList<>();
  private final XlsxNumbers numbers;

  Xlsx(Zip zip, Xml workbook, Relationships related, About about) throws FormatException {
    this.about = about;
    this.zip = zip;
    boolean from1904 = false;
    while (workbook.nextChild(Xml.ROOT)) {
      if (workbook.is("workbookPr")) {
        from1904 = workbook.flag("date1904");
      } else if (workbook.is("sheets")) {
        readSheets(workbook, related);
      }
    }
    if (names.isEmpty()) {
      throw new FormatException(Problem.NOT_A_LIST);
    }
    numbers = new XlsxNumbers(from1904, Locale.getDefault(Locale.Category.FORMAT));
    String styles = related.ofType("styles").orElse("xl/styles.xml");
    if (zip.has(styles)) {
      try (Xml xml = zip.xml(styles)) {
        numbers.readStyles(xml);
      }
    }
    String strings = related.ofType("sharedStrings").orElse("xl/sharedStrings.xml");
    if (zip.has(strings)) {
      readSharedStrings(strings);
    }
  }

  @Override
  public List<String> sheets() {
    return List.copyOf(names);
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    try (Xml xml = zip.xml(parts.get(sheet))) {
      RowSink sink = xml.sink(rows);
      BitSet hidden = new BitSet();
      int line = 0;
      while (xml.nextInside(Xml.ROOT)) {
        if (xml.is("col") && xml.flag("hidden")) {
          int end = Math.min(xml.count("max", 0), Limits.COLUMNS);
          hidden.set(Math.min(Math.max(0, xml.count("min", 1) - 1), end), end);
        } else if (xml.is("row") && xml.depth() == Xml.ROOT + 2) {
          line = Math.max(1, xml.count("r", line + 1));
          sink.give(line, xml.flag("hidden") ? List.of() : row(xml, hidden), Kind.CELLS);
        }
      }
      xml.finish();
    }
    return about;
  }

  private void readSheets(Xml xml, Relationships related) throws FormatException {
    for (int sheets = xml.depth(); xml.nextChild(sheets); ) {
      String id = xml.attribute("id");
      boolean hidden = Set.of("hidden", "veryHidden").contains(xml.attribute("state"));
      if (!hidden && !related.isOfType(id, "chartsheet")) {
        names.add(unescape(xml.kept("name")));
        parts.add(related.part(id));
      }
    }
  }

  private void readSharedStrings(String part) throws FormatException {
    Allowance memory = Allowance.toKeep(Limits.KEPT_TEXT_MEGABYTES);
    try (Xml xml = zip.xml(part)) {
      while (xml.nextChild(Xml.ROOT)) {
        if (xml.is("si")) {
          sharedStrings.add(memory.keep(richText(xml)));
        }
      }
    }
  }

  private List<String> row(Xml xml, BitSet hidden) throws FormatException {
    RowCells cells = new RowCells(hidden);
    for (int row = xml.depth(); xml.nextChild(row); ) {
      if (xml.is("c")) {
        int column = column(xml.attribute("r"));
        if (column > 0) {
          cells.moveTo(column - 1);
        }
        cells.add(cell(xml), 1);
      }
    }
    return cells.toList();
  }

  /** 1 for "A7" and 27 for "AA7"; 0 if the cell does not say. */
  private static int column(String reference) {
    int column = 0;
    for (int i = 0; i < reference.length() && column <= Limits.COLUMNS; i++) {
      char letter = Character.toUpperCase(reference.charAt(i));
      if (letter >= 'A' && letter <= 'Z') {
        column = column * 26 + letter - 'A' + 1;
      }
    }
    return column;
  }

  private String cell(Xml xml) throws FormatException {
    String type = xml.attribute("t");
    int style = xml.count("s", 0);
    String text = "";
    for (int cell = xml.depth(); xml.nextChild(cell); ) {
      if (xml.is("is")) {
        text = richText(xml);
      } else if (xml.is("v") && text.isEmpty()) {
        text = value(type, style, xml.text());
      }
    }
    return text;
  }

  private String value(String type, int style, String value) throws FormatException {
    if (value.isBlank()) {
      return "";
    }
    return switch (type) {
      case "s" -> sharedString(value.strip());
      case "b" -> numbers.truth(Set.of("1", "true").contains(value.strip()), style);
      case "e" -> "";
      case "d" -> value.replaceFirst("T00:00:00[.0]*Z?$", "").replace('T', ' ');
      case "", "n" -> numbers.show(value.strip(), style);
      default -> unescape(value);
    };
  }

  private String sharedString(String place) throws FormatException {
    try {
      return sharedStrings.get(Integer.parseInt(place));
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw new FormatException(Problem.DAMAGED);
    }
  }

  private static String richText(Xml xml) throws FormatException {
    StringBuilder text = new StringBuilder();
    for (int string = xml.depth(); xml.nextInside(string); ) {
      if (xml.is("rPh")) {
        xml.skip();
      } else if (xml.is("t")) {
        Limits.append(text, unescape(xml.text()));
      }
    }
    return text.toString();
  }

  /** Excel writes a character that XML cannot hold as, for one, _x000D_. */
  private static String unescape(String text) {
    return text.contains("_x") ? ESCAPE.matcher(text).replaceAll(Xlsx::escaped) : text;
  }

  private static String escaped(MatchResult escape) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }
}
