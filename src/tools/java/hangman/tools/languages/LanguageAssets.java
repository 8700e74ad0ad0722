package hangman.tools.languages;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Properties;
import java.util.TreeMap;

/**
 * Writes each language's words.txt: the listed words that look most like those of its pool. Run by
 * src/data/languages.sh, with the folder of lists and the assets folder.
 */
public final class LanguageAssets {
  /** For each language, so that all of them fit in 5.5 MB of the JAR. */
  private static final int MOST_WORDS = 75_000;

  /**
   * Chances are raised to this power, since people also pick words too rare for a pool. Held-out
   * words won as often at 0.75 as at 1, and less at 0.5.
   */
  private static final double FLATTENING = 0.9;

  /** The words kept for their use in phrases come at least this often in running text. */
  private static final double LEAST_IN_TEXT = 0.5;

  /** A line has one digit for the letters that it shares with the line before. */
  private static final int MOST_SHARED = 9;

  private LanguageAssets() {}

  public static void main(String[] args) throws IOException {
    Path lists = Path.of(args[0]);
    Path assets = Path.of(args[1]);
    Properties alphabets = new Properties();
    alphabets.load(new StringReader(Files.readString(assets.resolve("alphabets.properties"))));
    List<String> tags =
        Arrays.stream(alphabets.getProperty("tags").split(" ", -1))
            .filter(tag -> Files.isDirectory(lists.resolve(tag)))
            .toList();
    Map<String, Cognates> cognates = cognates(tags, lists, assets);
    Map<String, Integer> englishLevels = new HashMap<>();
    for (String line : Files.readAllLines(assets.resolve("english/words.tsv"))) {
      String[] fields = line.split("\t", -1);
      englishLevels.put(fields[0], fields[1].isEmpty() ? 0 : Integer.parseInt(fields[1]));
    }
    for (String tag : tags) {
      Sources sources = new Sources(tag, lists, assets, alphabets);
      Files.writeString(
          assets.resolve("languages/" + tag + "/words.txt"),
          table(sources, weights(sources, new Signs(sources, cognates, englishLevels))));
    }
  }

  private static Map<String, Cognates> cognates(List<String> tags, Path lists, Path assets)
      throws IOException {
    Cognates pools = new Cognates();
    Cognates emoji = new Cognates();
    Cognates packs = new Cognates();
    for (String tag : tags) {
      pools.add(tag, Files.readAllLines(assets.resolve("languages/" + tag + "/everyday.txt")));
      pools.add(tag, Files.readAllLines(lists.resolve(tag + "/rarer.txt")));
      emoji.add(tag, Files.readAllLines(lists.resolve(tag + "/keywords.txt")));
    }
    for (String pack : List.of("everyday", "animals", "food", "science", "countries")) {
      List<String> lines = Files.readAllLines(assets.resolve("packs/" + pack + ".txt"));
      packs.add("en", lines.stream().map(line -> line.split("\t", -1)[0]).toList());
    }
    return new TreeMap<>(Map.of("pools ", pools, "emoji ", emoji, "packs ", packs));
  }

  private static Map<String, Double> weights(Sources sources, Signs signs) {
    Regression regression = new Regression();
    sources.words.forEach(
        (word, listing) ->
            regression.add(
                signs.of(word, listing),
                sources.pool.contains(word) || sources.rarer.contains(word)));
    PrimitiveIterator.OfDouble chances = Arrays.stream(regression.chances()).iterator();
    Map<String, Double> weights = new TreeMap<>();
    sources
        .words
        .keySet()
        .forEach(word -> weights.put(word, StrictMath.pow(chances.nextDouble(), FLATTENING)));
    sources.rarer.forEach(word -> weights.put(word, 1.0));
    return weights;
  }

  private static String table(Sources sources, Map<String, Double> weights) {
    Map<String, Double> inText = new TreeMap<>();
    sources.words.forEach((word, listing) -> inText.put(word, listing.inText));
    inText.values().removeIf(count -> count < LEAST_IN_TEXT);
    List<String> kept =
        weights.keySet().stream()
            .sorted(
                Comparator.comparing((String word) -> !inText.containsKey(word))
                    .thenComparing(weights::get, Comparator.reverseOrder()))
            .limit(MOST_WORDS)
            .sorted()
            .toList();
    double total = sum(weights);
    double totalInText = sum(inText);
    StringBuilder table = new StringBuilder();
    String last = "";
    for (String word : kept) {
      int shared = Math.min(MOST_SHARED, Arrays.mismatch(last.toCharArray(), word.toCharArray()));
      table.append(shared).append(word.substring(shared));
      table.append(' ').append(bits(weights.get(word) / total));
      if (inText.containsKey(word)) {
        table.append(' ').append(bits(inText.get(word) / totalInText));
      }
      table.append('\n');
      last = word;
    }
    return table.toString();
  }

  private static double sum(Map<String, Double> weights) {
    return weights.values().stream().mapToDouble(weight -> weight).sum();
  }

  private static long bits(double chance) {
    return Math.round(-StrictMath.log(chance) / StrictMath.log(2));
  }
}
