package hangman.words.text;

import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines with which Anki, Excel or a Markdown file's front matter describe what is below them.
 */
public final class Preamble {
  private static final Pattern SETTING =
      Pattern.compile("(?i)(title|layout|tags|date|author|aliases|created) ?[:=](.*)");

  public static final Preamble NONE = new Preamble("");

  private final Set<Integer> reserved = new HashSet<>();
  private @Nullable String separator;
  private @Nullable Boolean html;
  private String columnNames = "";
  private String deck = "";
  private int lines;
  private boolean table;
  private boolean anki;
  private boolean ownExport;

  public Preamble(String sample) {
    Lines text = new Lines(new StringReader(sample));
    String first = Objects.requireNonNullElse(text.peek(), "");
    if (first.equals("---") || first.equals("+++")) {
      readFrontMatter(text);
      return;
    }
    ownExport = first.length() == 13 && first.startsWith("\"word\"") && first.endsWith("\"clue\"");
    separator = ownExport ? first.substring(6, 7) : null;
    table = ownExport;
    int lastHashed = 0;

    for (String line = text.next(); line != null; line = text.next()) {
      boolean hashed = line.startsWith("#");
      lastHashed = hashed ? text.number() : lastHashed;
      if (take(line)) {
        table = true;
        anki |= hashed;
        lines = text.number();
      } else if (!line.isBlank() && (!hashed || (table && !anki))) {
        break;
      }
    }
    // Anki takes every leading # line as header, whether or not it knows the key.
    lines = anki ? Math.max(lines, lastHashed) : lines;
  }

  /** For a list that has no such lines, but whose format settles its separator. */
  public static Preamble ofSeparator(String separator) {
    Preamble preamble = new Preamble("");
    preamble.separator = separator;
    return preamble;
  }

  /** This game's workbooks start with the cells "word" and "clue". */
  public static Preamble ofSheet(List<String> firstRow) {
    return firstRow.equals(List.of("word", "clue")) ? new Preamble("\"word\",\"clue\"") : NONE;
  }

  public int lines() {
    return lines;
  }

  /** Whether it says that a table follows. */
  public boolean isTable() {
    return table;
  }

  /** Whether Anki or this game wrote the list, which then has no titles among its rows. */
  public boolean isExport() {
    return anki || ownExport;
  }

  /** Whether this game wrote the list, which then has no markup. */
  public boolean isOwnExport() {
    return ownExport;
  }

  public @Nullable String separator() {
    return separator;
  }

  public @Nullable Boolean html() {
    return html;
  }

  public String deck() {
    return deck;
  }

  /** Whether a column holds Anki's ids, note types, decks or tags. */
  public boolean isReserved(int column) {
    return reserved.contains(column);
  }

  public List<String> columnNames(String separator) {
    return columnNames.isEmpty() || separator.isEmpty()
        ? List.of()
        : List.of(columnNames.split(Pattern.quote(separator), -1));
  }

  private void readFrontMatter(Lines text) {
    String fence = text.next();
    String title = "";
    String line = text.next();
    boolean known = false;
    // Cards may stand between rules too, so it takes a usual key to allow any line.
    for (; line != null && !line.equals(fence); line = text.next()) {
      Matcher setting = SETTING.matcher(line);
      if (setting.matches()) {
        known = true;
        title = setting.group(1).equalsIgnoreCase("title") ? setting.group(2) : title;
      } else if (!line.matches(known ? "[\\w-]+ ?[:=].*|[-#\\s].*|" : "[a-z_-]+:.*|\\s+.*|- .*")) {
        return;
      }
    }
    if (line != null && text.peek() != null) {
      lines = text.number();
      deck = title.replace("\"", "").strip();
    }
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
