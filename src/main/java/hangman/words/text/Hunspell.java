package hangman.words.text;

import hangman.words.format.Row;
import hangman.words.format.RowSource;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The stems of a Hunspell dictionary: a count, then {@code stem/FLAGS po:noun} a line. */
public final class Hunspell implements RowSource {
  private static final Pattern COUNT = Pattern.compile("\\s*\\d+(\\s+#.*|\\t.*|\\s*)");
  private static final Pattern END_OF_STEM = Pattern.compile("(?<!\\\\)/|\\t| [a-z]{2}:| #");
  private static final Pattern FLAGGED =
      Pattern.compile(
          "[^/\\t]+/[^\\s/]*(\\t.*| +([a-z]{2}:|#|\\[|\\d).*| *)|\\S+\\s+[a-z]{2}:\\S.*");
  private static final Pattern BARE_STEM = Pattern.compile("[\\p{L}\\p{M}'’.-]+");
  private static final Pattern CAPITAL_FLAGS = Pattern.compile("[^\\s/]*\\p{Ll}/[A-Z]+");

  /** Without its count, a dictionary is told from pairs such as Ohio/OH by this many stems. */
  private static final int LEAST_UNCOUNTED = 4;

  /** A sorted dictionary may open with this many names, none of which has flags. */
  private static final int LEAST_UNFLAGGED = 1_000;

  private final Text text;
  private final Affixes affixes;

  public Hunspell(Text text) {
    this(text, new Affixes(new byte[0]));
  }

  /** Leaves out the stems that the affix file says are no words by themselves. */
  public Hunspell(Text text, Affixes affixes) {
    this.text = text;
    this.affixes = affixes;
  }

  /** Whether the start of a text is that of a dictionary. */
  public static boolean isIn(String sample) {
    List<String> lines =
        sample.replace("\uFEFF", "").lines().filter(line -> !isComment(line)).toList();
    if (lines.size() < 2) {
      return false;
    }
    long slashed = lines.stream().filter(line -> line.contains("/")).count();
    if (COUNT.matcher(lines.get(0)).matches() && !COUNT.matcher(lines.get(1)).matches()) {
      long flagged = lines.stream().filter(FLAGGED.asMatchPredicate()).count();
      long bare = lines.stream().filter(BARE_STEM.asMatchPredicate()).count();
      return (flagged > 0 || lines.size() >= LEAST_UNFLAGGED)
          && flagged * 4 >= slashed * 3
          && (flagged * 50 >= lines.size() || bare * 10 >= lines.size() * 9L);
    }
    long flagged =
        slashed == 0 ? 0 : lines.stream().filter(CAPITAL_FLAGS.asMatchPredicate()).count();
    return flagged >= LEAST_UNCOUNTED
        && flagged * 10 >= slashed * 9
        && flagged * 3 >= lines.size()
        && lines.stream()
            .anyMatch(line -> line.contains("/") && Character.isLowerCase(line.charAt(0)));
  }

  @Override
  public boolean namesItsWords() {
    return true;
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) {
    Lines lines = new Lines(text.reader());
    boolean first = true;
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (isComment(line)) {
        continue;
      }
      boolean count = first && COUNT.matcher(line).matches();
      first = false;
      if (!count
          && isWord(line)
          && !rows.test(new Row(lines.number(), List.of(stem(line)), Row.Kind.CELLS))) {
        break;
      }
    }
    return About.NOTHING;
  }

  /** Dictionaries carry their licences on lines that start in one of these ways. */
  private static boolean isComment(String line) {
    return line.isBlank() || "#/\t ".indexOf(line.charAt(0)) >= 0;
  }

  private boolean isWord(String line) {
    Matcher end = END_OF_STEM.matcher(line);
    if (!end.find() || !end.group().equals("/")) {
      return true;
    }
    return affixes.allows(line.substring(end.end()).split("\\s", 2)[0].getBytes(text.charset()));
  }

  private static String stem(String line) {
    Matcher end = END_OF_STEM.matcher(line);
    return (end.find() ? line.substring(0, end.start()) : line).replace("\\/", "/");
  }
}
