package hangman.words.format;

import hangman.words.format.FormatException.Problem;
import hangman.words.format.Row.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An OpenDocument spreadsheet, whose cells are saved as they are shown. An error gives an empty
 * cell. Hidden sheets, rows and columns, comments, drawings and what a merged cell covers are left
 * out.
 */
final class Ods implements RowSource {
  /** A row may claim a million copies, and a few already show that it is repeated. */
  private static final int MOST_COPIES = 10;

  private final About about;
  private final Xml.Source content;
  private final List<String> names = new ArrayList<>();
  private final List<Integer> places = new ArrayList<>();

  Ods(Xml.Source content, About about) throws FormatException {
    this.about = about;
    this.content = content;
    Set<String> hiddenStyles = new HashSet<>();
    try (Xml xml = content.open()) {
      while (xml.nextChild(Xml.ROOT)) {
        if (xml.is("automatic-styles")) {
          readHiddenStyles(xml, hiddenStyles);
        } else if (xml.is("body") && xml.findChild("spreadsheet")) {
          readSheets(xml, hiddenStyles);
        }
      }
      xml.finish();
    }
    if (names.isEmpty()) {
      throw new FormatException(Problem.NOT_A_LIST);
    }
  }

  @Override
  public List<String> sheets() {
    return List.copyOf(names);
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    int wanted = places.get(sheet);
    try (Xml xml = content.open()) {
      if (xml.findChild("body") && xml.findChild("spreadsheet")) {
        int sheets = xml.depth();
        for (int place = 0; place <= wanted && xml.nextChild(sheets); place++) {
          if (place == wanted) {
            readRows(xml, xml.sink(rows));
          }
        }
      }
    }
    return about;
  }

  private static void readHiddenStyles(Xml xml, Set<String> hidden) throws FormatException {
    for (int styles = xml.depth(); xml.nextChild(styles); ) {
      String name = xml.attribute("name");
      if (xml.findChild("table-properties") && isHidden(xml)) {
        hidden.add(xml.keep(name));
      }
    }
  }

  private void readSheets(Xml xml, Set<String> hiddenStyles) throws FormatException {
    int sheets = xml.depth();
    for (int place = 0; xml.nextChild(sheets); place++) {
      if (xml.is("table")
          && !isHidden(xml)
          && !hiddenStyles.contains(xml.attribute("style-name"))) {
        names.add(xml.kept("name"));
        places.add(place);
      }
    }
  }

  private static boolean isHidden(Xml xml) {
    return xml.attribute("display").equals("false")
        || Set.of("collapse", "filter").contains(xml.attribute("visibility"));
  }

  private static void readRows(Xml xml, RowSink sink) throws FormatException {
    long line = 1;
    int column = 0;
    BitSet hidden = new BitSet();
    for (int table = xml.depth(); xml.nextInside(table); ) {
      if (xml.is("shapes")) {
        xml.skip();
      } else if (xml.is("table-column")) {
        int width = Math.min(xml.count("number-columns-repeated", 1), Limits.COLUMNS - column);
        hidden.set(column, column + width, isHidden(xml));
        column += width;
      } else if (xml.is("table-row")) {
        int copies = Math.max(1, xml.count("number-rows-repeated", 1));
        List<String> cells = isHidden(xml) ? List.of() : row(xml, hidden);
        for (int i = 0; i < Math.min(copies, MOST_COPIES); i++) {
          sink.give((int) Math.min(line + i, Integer.MAX_VALUE), cells, Kind.CELLS);
        }
        line += copies;
      }
    }
  }

  private static List<String> row(Xml xml, BitSet hidden) throws FormatException {
    RowCells cells = new RowCells(hidden);
    for (int row = xml.depth(); xml.nextChild(row); ) {
      int copies = Math.max(1, xml.count("number-columns-repeated", 1));
      if (xml.is("table-cell")) {
        cells.add(cell(xml), copies);
      } else if (xml.is("covered-table-cell")) {
        cells.add("", copies);
      }
    }
    return cells.toList();
  }

  private static String cell(Xml xml) throws FormatException {
    boolean formula = !xml.attribute("formula").isEmpty();
    // Scripts that write these files may give a value and no text.
    String value = xml.attribute("string-value") + xml.attribute("value");
    StringBuilder text = new StringBuilder();
    for (int cell = xml.depth(); xml.nextChild(cell); ) {
      if (xml.is("p") || xml.is("h")) {
        Limits.append(text, (text.isEmpty() ? "" : "\n") + OdfText.of(xml, xml::skip));
      }
    }
    String shown = text.isEmpty() ? value : text.toString();
    return formula && (shown.startsWith("#") || shown.startsWith("Err:")) ? "" : shown;
  }
}
