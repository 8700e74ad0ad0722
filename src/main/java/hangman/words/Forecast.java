package hangman.words;

import hangman.game.Characters;
import hangman.game.Notes;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The heap that a long list will need, told from a sample of its lines before it is read. The
 * weights are the sizes of what is built, checked with MemoryBenchmark. Internal.
 */
public final class Forecast {
  private static final long MEGABYTE = 1 << 20;

  /** The game itself, with a guesser's models or the means to build them. */
  static final long GAME = 80 * MEGABYTE;

  private static final int PIECES = 256;
  private static final int PIECE_BYTES = 1024;

  /** A shorter file fits whatever it holds. */
  private static final int LEAST_BYTES = 1 << 20;

  /** A word's mask, number and hash slots in a {@link WordGroup}, beside its letters. */
  private static final int GROUPED_WORD = 26;

  /** A {@link WordGroup}'s objects, beside its shape's text. */
  private static final int GROUP = 230;

  /** What the evil setter and its search hold for each word, beside its text. */
  private static final int DODGED_WORD = 200;

  /** What a search holds for each word that fits a board. */
  private static final int SEARCHED_WORD = 100;

  /** A sample may count this many times too many entries. */
  private static final double MISCOUNT = 1.1;

  private final List<Entry> sample = new ArrayList<>();
  private final int fileBytes;

  /** How many of the list's entries each in the sample stands for. */
  private final double scale;

  /** A list that is short, or is not made of lines, is forecast to need nothing. */
  public Forecast(ListSource source, ListOptions options) {
    fileBytes = source.bytes().length;
    scale = fileBytes < LEAST_BYTES || source.isPackage() ? 0 : takeSample(source, options);
  }

  private double takeSample(ListSource source, ListOptions options) {
    byte[] lines = someLines(source.bytes());
    try {
      ListReader.read(ListSource.ofBytes(source.name(), lines), options, sample::add);
    } catch (ListException e) {
      // Reading the whole will say what is wrong, if anything is.
      return 0;
    }
    double share = (double) fileBytes / lines.length;
    // No heap would help a list that is past the limit.
    return share * sample.size() > MISCOUNT * Lexicon.MAX_WORDS ? 0 : share;
  }

  /** Whole lines from the start and from all through, since a list may be sorted. */
  private static byte[] someLines(byte[] bytes) {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    int step = bytes.length / PIECES;
    for (int start = 0; start + step <= bytes.length; start += step) {
      int from = start == 0 ? 0 : nextLine(bytes, start, start + step);
      int to = nextLine(bytes, from + PIECE_BYTES, start + step);
      if (to < start + step) {
        lines.write(bytes, from, to - from);
      }
    }
    return lines.toByteArray();
  }

  private static int nextLine(byte[] bytes, int from, int limit) {
    int at = Math.min(from, limit);
    while (at < limit && bytes[at - 1] != '\n') {
      at++;
    }
    return at;
  }

  /** In bytes, to make a {@link Lexicon} of the list and guess with it. */
  public long asDictionary() {
    if (scale == 0) {
      return 0;
    }
    Map<String, List<Entry>> shapes = byShape(word -> word);
    double meanLength = meanLength(sample);
    // Heaps' law: new shapes keep coming at the rate that lone ones suggest.
    long lone = shapes.values().stream().filter(group -> group.size() == 1).count();
    double groups = shapes.size() * Math.pow(scale, (double) lone / shapes.size());
    double words = scale * sample.size();
    double lexicon = words * (GROUPED_WORD + meanLength) + groups * (GROUP + meanLength);
    // The file is let go before a guesser's models are built.
    return Math.max(GAME, fileBytes + GAME / 2) + (long) lexicon;
  }

  /** As {@link #asDictionary}, for a guesser that searches every word of a shape. */
  public long toPlan() {
    int most = byShape(word -> word).values().stream().mapToInt(List::size).max().orElse(0);
    // The search takes the place of the models and the file.
    return asDictionary() + Math.max(0, (long) (scale * most * SEARCHED_WORD) - GAME / 2);
  }

  /**
   * In bytes, for an evil setter that keeps every word of a shape.
   *
   * @param letters how many each word must have, or 0 for any number
   */
  public long toDodge(int letters) {
    double most = 0;
    for (Map.Entry<String, List<Entry>> shape : byShape(Notes::without).entrySet()) {
      long blanks = shape.getKey().chars().filter(c -> c == Shapes.BLANK).count();
      List<Entry> group = shape.getValue();
      if (letters == 0 || letters == blanks) {
        most = Math.max(most, scale * group.size() * (DODGED_WORD + 3 * meanLength(group)));
      }
    }
    return most == 0 ? 0 : GAME / 4 + fileBytes + (long) most;
  }

  private Map<String, List<Entry>> byShape(UnaryOperator<String> played) {
    Map<String, List<Entry>> shapes = new HashMap<>();
    for (Entry entry : sample) {
      StringBuilder shape = new StringBuilder();
      for (String character : Characters.split(played.apply(entry.word()))) {
        shape.append(Characters.isLetter(character) ? "_" : Shapes.mark(character));
      }
      shapes.computeIfAbsent(shape.toString(), first -> new ArrayList<>()).add(entry);
    }
    return shapes;
  }

  private static double meanLength(List<Entry> entries) {
    return entries.stream().mapToInt(entry -> entry.word().length()).average().orElse(0);
  }
}
