package hangman.players.search;

import hangman.players.evidence.Matches;
import hangman.words.WordGroup;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The likeliest few ways to fill in a word, or several words in a row, each with its chance. */
public final class Answers {
  /** The one way to fill in nothing. */
  public static final Answers CERTAIN = new Answers(Map.of("", 1.0), 1);

  public static final Answers NONE = new Answers(Map.of(), 0);

  /** Searches add whole numbers, so chances are scaled by this. Any large number would do. */
  private static final double WHOLE_WEIGHT = 1e9;

  /** Each char of a key is a letter's alphabet index. Likeliest first. */
  private final List<Map.Entry<String, Double>> answers;

  public Answers(Map<String, Double> chances, int most) {
    answers =
        chances.entrySet().stream()
            .sorted(
                Map.Entry.<String, Double>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(most)
            .toList();
  }

  public static Answers of(Matches matches, int most, IntToDoubleFunction chanceOfMatch) {
    Map<String, Double> chances = new HashMap<>();
    for (int match : matches.heaviest(most, chanceOfMatch)) {
      String row = new String(matches.group.row(matches.words[match]), StandardCharsets.ISO_8859_1);
      chances.put(row, chanceOfMatch.applyAsDouble(match));
    }
    return new Answers(chances, most);
  }

  public int size() {
    return answers.size();
  }

  /** The chance that the truth is among them. */
  public double coverage() {
    return answers.stream().mapToDouble(Map.Entry::getValue).sum();
  }

  public Answers followedBy(Answers next, int most) {
    Map<String, Double> joined = new HashMap<>();
    for (int i = 0; i < size(); i++) {
      // At least (i + 1) * (j + 1) pairs are as likely as pair i, j.
      for (int j = 0; j < next.size() && (i + 1) * (j + 1) <= most; j++) {
        Map.Entry<String, Double> head = answers.get(i);
        Map.Entry<String, Double> tail = next.answers.get(j);
        joined.put(head.getKey() + tail.getKey(), head.getValue() * tail.getValue());
      }
    }
    return new Answers(joined, most);
  }

  /** These and, with their chances multiplied by {@code share}, the others. */
  public Answers plus(Answers others, double share, int most) {
    Map<String, Double> merged = new HashMap<>();
    answers.forEach(answer -> merged.put(answer.getKey(), answer.getValue()));
    others.answers.forEach(
        answer -> merged.merge(answer.getKey(), answer.getValue() * share, Double::sum));
    return new Answers(merged, most);
  }

  public Candidates candidates(boolean[] tried) {
    WordGroup group = new WordGroup("_".repeat(answers.get(0).getKey().length()));
    answers.forEach(answer -> group.add(answer.getKey().getBytes(StandardCharsets.ISO_8859_1), 0));
    return new Candidates(
        group,
        IntStream.range(0, size()).toArray(),
        tried,
        i -> 1 + (long) (answers.get(i).getValue() * WHOLE_WEIGHT));
  }
}
