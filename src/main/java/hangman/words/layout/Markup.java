package hangman.words.layout;

import hangman.words.format.Row;
import hangman.words.layout.Line.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Makes lines of a format's rows: takes off numbers, bullets and Markdown, and notes their look.
 */
final class Markup {
  private static final String RULE_SIGNS = "-=_*~+#?.:|<>/\\@%$^&!─━═—– ";
  private static final Pattern EMPHASIS =
      Pattern.compile("(?<![\\p{L}*_])(\\*{1,3}|_{1,2}|`)([^\\s*_`][^*_`\\t]*+)(?<! )\\1(?![*_])");
  private static final Pattern LINK =
      Pattern.compile("\\[([^\\[\\]]++)]\\([^()\\s]*[/.#][^()\\s]*+\\)");
  private static final Pattern EMPHASISED =
      Pattern.compile("(\\*{1,2})[^*]++\\1[\\s:]*+([*_]?\\([^()]*+\\)[*_]?)?[\\s:]*+");

  /** Nothing but pictures, and links to this page or those beside it. */
  private static final Pattern CONTENTS =
      Pattern.compile(
          "(?:(?:\\[?!\\[[^\\[\\]]*+]\\([^()]*+\\)(?:]\\([^()]*+\\))?"
              + "|\\[[^\\[\\]]++]\\((?:(?:#|\\.\\.?/)[^()\\s]*+|[^()\\s]*\\.md)\\))[\\h|·•]*+){1,20}+");

  private static final Pattern NEXT_COLUMN =
      Pattern.compile("(?<=\\S)(?:\\t|\\h{2})\\h*+(?=\\d{1,3}[.)]\\h)");

  private static final Pattern CODE_FENCE =
      Pattern.compile("``` ?(sh|bash|shell|console|python|js|javascript|java|css|html|yaml)");

  private final Set<Integer> kept;
  private final boolean marked;
  private final boolean headingsAreWords;
  private final boolean hashesAreWords;
  private int lastLine;
  private boolean atTop = true;
  private boolean inCode;
  private String above = "";

  /** Judges by a sample what the start of a line means. The {@code kept} lines are no headings. */
  Markup(List<Row> sample, Set<Integer> kept) {
    this.kept = kept;
    List<String> starts = new ArrayList<>();
    List<String> paragraphs = new ArrayList<>();
    int headings = 0;
    for (Row row : sample) {
      String start = row.cells().stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
      if (row.kind() == Row.Kind.HEADING || level(start) > 0) {
        headings += level(start) == 1 ? 0 : 1;
      } else if (!isRule(start)) {
        starts.add(start);
        if (row.kind() == Row.Kind.PARAGRAPH) {
          paragraphs.add(start);
        }
      }
    }
    marked = Markers.areUsed(starts) || Markers.areUsed(paragraphs);
    headingsAreWords = headings >= 3 && headings > starts.size() * 4;
    hashesAreWords = Phrases.share(starts, start -> start.startsWith("#")) > 0.5;
  }

  /** Drops emphasis, code marks and the addresses of links from text that starts with one. */
  static String plain(String text) {
    String start = text.stripLeading();
    if (start.isEmpty() || ("*_`[".indexOf(start.charAt(0)) < 0 && !text.contains("**"))) {
      return text;
    }
    return EMPHASIS.matcher(LINK.matcher(text).replaceAll("$1")).replaceAll("$2");
  }

  void take(Row row, Consumer<Line> next) {
    above = above.isEmpty() && row.line() > lastLine + 1 ? Line.GAP : above;
    // The rule under a Markdown table's header has a line but makes no row.
    lastLine = row.line() + (row.kind() == Row.Kind.FIRST_OF_TABLE ? 1 : 0);
    if (row.kind() == Row.Kind.CELLS || row.kind() == Row.Kind.FIRST_OF_TABLE) {
      next.accept(ofCells(row));
    } else {
      String text = String.join(" ", row.cells());
      if (isRule(text)) {
        above = text.strip();
        inCode = above.startsWith("```") ? CODE_FENCE.matcher(above).matches() : inCode;
        return;
      }
      // A numbered list may be set in columns.
      boolean numbered = marked && !Markers.strip(text).equals(text);
      for (String item : numbered ? NEXT_COLUMN.split(text, -1) : new String[] {text}) {
        next.accept(ofText(row, item));
      }
    }
    above = "";
  }

  private Line ofCells(Row row) {
    List<String> cells = new ArrayList<>(row.cells().size());
    boolean first = true;
    boolean hadMark = false;
    for (String cell : row.cells()) {
      String bare = marked && (first || hadMark) ? Markers.strip(cell) : cell;
      hadMark |= bare.length() < cell.length();
      first &= Phrases.isBlank(cell);
      cells.add(plain(bare));
    }
    return new Line(row.line(), cells, new Look(row.kind(), 0, 0, hadMark, false, above));
  }

  private Line ofText(Row row, String text) {
    boolean comment = atTop && !hashesAreWords && text.matches("(?s)#[\\p{L}!].*");
    int hashes = comment ? 1 : level(text);
    String bare = hashes == 0 ? text : text.substring(hashes).replaceFirst(" #+ *$", "").strip();
    String item = marked ? Markers.strip(bare) : bare;
    boolean contents = item.contains("](") && CONTENTS.matcher(item).matches();
    boolean heading =
        (hashes == 1
                || contents
                || inCode
                || (!headingsAreWords && (hashes > 0 || row.kind() == Row.Kind.HEADING)))
            && !kept.contains(row.line());
    atTop &= heading;
    Look look =
        new Look(
            heading ? Row.Kind.HEADING : Row.Kind.PARAGRAPH,
            hashes,
            indent(text),
            item.length() < bare.length() || row.kind() == Row.Kind.ITEM,
            item.startsWith("*") && EMPHASISED.matcher(item).matches(),
            above);
    return new Line(row.line(), List.of(heading ? plain(bare) : item), look);
  }

  /** How many #s make a line a heading or a comment, or 0. */
  private static int level(String line) {
    int level = 0;
    while (level < line.length() && line.charAt(level) == '#') {
      level++;
    }
    return level > 1 || line.startsWith("# ") ? level : 0;
  }

  /** A code fence, or a line of dashes or other signs. */
  private static boolean isRule(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (RULE_SIGNS.indexOf(line.charAt(i)) < 0) {
        return line.startsWith("```");
      }
    }
    return !line.isBlank();
  }

  private static int indent(String line) {
    return line.startsWith("\t") ? 4 : line.length() - line.stripLeading().length();
  }
}
