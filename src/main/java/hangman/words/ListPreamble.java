package hangman.words;

import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines with which Anki and Excel describe the table below them. */
final class ListPreamble {
  private final Set<Integer> reserved = new HashSet<>();
  private @Nullable String separator;
  private @Nullable Boolean html;
  private String columnNames = "";
  private String deck = "";
  private int lines;

  ListPreamble(String sample) {
    ListLines text = new ListLines(new StringReader(sample));
    for (String line = text.next(); line != null; line = text.next()) {
      if (take(line)) {
        lines = text.number();
      } else if (!line.isBlank()) {
        break;
      }
    }
  }

  int lines() {
    return lines;
  }

  @Nullable String separator() {
    return separator;
  }

  @Nullable Boolean html() {
    return html;
  }

  String deck() {
    return deck;
  }

  /** Whether a column holds Anki's ids, note types, decks or tags. */
  boolean isReserved(int column) {
    return reserved.contains(column);
  }

  HeaderRow header(String separator) {
    return columnNames.isEmpty() || separator.isEmpty()
        ? HeaderRow.NONE
        : new HeaderRow(List.of(columnNames.split(Pattern.quote(separator), -1)));
  }

  private boolean take(String line) {
    String bare = line.replace("\"", "");
    if (bare.regionMatches(true, 0, "sep=", 0, 4) && bare.length() > 4) {
      separator = bare.substring(4, 5);
      return true;
    }
    int colon = line.indexOf(':');
    if (!line.startsWith("#") || colon < 0) {
      return false;
    }
    String value = bare.substring(bare.indexOf(':') + 1);
    // A spreadsheet pads these lines to the width of the table.
    String word = value.replaceAll("[\\s,;]", "").toLowerCase(Locale.ROOT);
    switch (line.substring(1, colon).strip().toLowerCase(Locale.ROOT)) {
      case "separator" -> separator = named(word, value);
      case "html" -> html = word.equals("true");
      case "columns" -> columnNames = value;
      case "deck" -> deck = value.strip();
      case "guid column", "notetype column", "deck column", "tags column" -> {
        if (word.matches("\\d{1,4}")) {
          reserved.add(Integer.parseInt(word) - 1);
        }
      }
      case "tags", "notetype", "if matches" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  private static @Nullable String named(String name, String written) {
    return switch (name) {
      case "tab" -> "\t";
      case "comma" -> ",";
      case "semicolon" -> ";";
      case "space" -> " ";
      case "pipe" -> "|";
      case "colon" -> ":";
      default -> name.length() > 1 || written.isEmpty() ? null : written.substring(0, 1);
    };
  }
}
