package hangman.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The bundled pictures. Each is known by its emoji, which is one code point and perhaps U+FE0F. */
public final class Pictures {
  private static final Map<Integer, Row> ROWS = load();

  private record Row(String emoji, String theme) {}

  private Pictures() {}

  /** Every picture, theme by theme. */
  public static List<String> all() {
    return ROWS.values().stream().map(Row::emoji).toList();
  }

  public static String themeOf(String emoji) {
    return Objects.requireNonNull(ROWS.get(emoji.codePointAt(0))).theme();
  }

  /** The picture at a code point, as a terminal should print it; empty if there is none. */
  static String at(int codePoint) {
    Row row = ROWS.get(codePoint);
    return row == null ? "" : row.emoji();
  }

  private static Map<Integer, Row> load() {
    Map<Integer, Row> rows = new LinkedHashMap<>();
    for (String line : Assets.text("pictures/themes.txt").lines().toList()) {
      String[] cells = line.split("\t", -1);
      rows.put(line.codePointAt(0), new Row(cells[0], cells[1]));
    }
    return rows;
  }
}
