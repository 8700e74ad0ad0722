package hangman.words;

import static java.util.Objects.requireNonNull;

import hangman.game.Alphabet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** A language's words in one alphabet, each with its chance of being a secret. Internal. */
public final class Vocabulary {
  /** Where a word is listed. The chances within each part add up to one, if it has any words. */
  public enum Part {
    /** The large list, by how much each word looks like an everyday one. */
    RANKED,
    /** The large list, by how often each word comes in running text. */
    IN_TEXT,
    /** The pool, the pack and the player's own lists. */
    EVERYDAY
  }

  /**
   * The pool's nth word weighs 1 / (n + this). A judgement: the most familiar come first, and are
   * about three times as likely as the last.
   */
  private static final double FAMILIAR = 1_000;

  private final Lexicon lexicon;
  private final Map<Part, float[]> chances = new EnumMap<>(Part.class);

  /** {@code own} are the player's words, which count as the most familiar. */
  public Vocabulary(Language language, Alphabet alphabet, List<String> own) {
    lexicon = new Lexicon(alphabet);
    List<String> ranked = language.lines("words.txt");
    List<String> everyday = language.everyday();
    for (Part part : Part.values()) {
      chances.put(part, new float[ranked.size() + everyday.size() + own.size()]);
    }
    addRanked(ranked);
    for (int rank = 0; rank < everyday.size(); rank++) {
      addEveryday(everyday.get(rank), 1 / (rank + FAMILIAR));
    }
    own.forEach(word -> addEveryday(word, 1 / FAMILIAR));
    chances.values().forEach(Vocabulary::normalise);
  }

  /** The format is in src/docs/languages.md. */
  private void addRanked(List<String> lines) {
    float[][] columns = {column(Part.RANKED), column(Part.IN_TEXT)};
    String word = "";
    for (String line : lines) {
      String[] fields = line.split(" ", -1);
      word = word.substring(0, line.charAt(0) - '0') + fields[0].substring(1);
      int id = lexicon.put(word);
      for (int field = 1; field < fields.length && id >= 0; field++) {
        columns[field - 1][id] += Math.scalb(1f, -Integer.parseInt(fields[field]));
      }
    }
  }

  private void addEveryday(String word, double weight) {
    int id = lexicon.put(word);
    if (id >= 0) {
      float[] everyday = column(Part.EVERYDAY);
      everyday[id] = Math.max(everyday[id], (float) weight);
    }
  }

  private static void normalise(float[] weights) {
    double total = 0;
    for (float weight : weights) {
      total += weight;
    }
    for (int id = 0; id < weights.length && total > 0; id++) {
      weights[id] = (float) (weights[id] / total);
    }
  }

  private float[] column(Part part) {
    return requireNonNull(chances.get(part));
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  /** Each word's chance, by its number in the lexicon. */
  public IntToDoubleFunction chances(Part part) {
    float[] ofPart = column(part);
    return id -> ofPart[id];
  }

  /** A word's greatest chance in any part, or 0 if it is not listed. */
  double commonness(String word) {
    int id = lexicon.idOf(word);
    return id < 0 ? 0 : chances.values().stream().mapToDouble(part -> part[id]).max().orElseThrow();
  }
}
