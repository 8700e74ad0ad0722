package hangman.solo;

import hangman.game.Alphabet;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.game.Setter;
import hangman.players.EvilSetter;
import hangman.players.Hardness;
import hangman.words.Entry;
import hangman.words.Shapes;
import hangman.words.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Sets rounds from a list, repeating no word until the list is used up. One thread at a time. */
public final class Dealer {
  /** Of a longer list, only this many words, drawn afresh, are rated for a deal. */
  private static final int MOST_RATED = 600;

  private final BiFunction<String, List<String>, String> deck;
  private final SplittableRandom random;
  private @Nullable WordList ratedList;
  private @Nullable Hardness hardness;

  /** {@code deck} takes a list's id and its words in order of preference, and picks one. */
  public Dealer(BiFunction<String, List<String>, String> deck, SplittableRandom random) {
    this.deck = deck;
    this.random = random;
  }

  /** Empty if the list has no word for these rules and this many letters; 0 is any length. */
  public Optional<Deal> deal(WordList list, Level level, int length, Rules rules) {
    Map<String, String> clues = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (Entry entry : list.playable(rules)) {
      if (length == 0 || list.alphabet().spell(entry.word()).codePoints().count() == length) {
        clues.put(entry.word(), entry.clue());
        words.add(entry.word());
        Collections.swap(words, words.size() - 1, random.nextInt(words.size()));
      }
    }
    if (words.isEmpty()) {
      return Optional.empty();
    }
    if (level == Level.EVIL) {
      return Optional.of(
          new Deal(
              list.id(),
              Round.start(evil(words, list.alphabet(), length, rules), list.alphabet(), rules, ""),
              false));
    }
    Map<String, Integer> distances =
        level == Level.MIXED ? Map.of() : distances(list, words, level);
    if (!distances.isEmpty()) {
      words.sort(Comparator.comparingInt(word -> distances.getOrDefault(word, Integer.MAX_VALUE)));
    }
    String word = deck.apply(list.id(), words);
    Round round =
        Round.start(
            Secret.of(word, list.alphabet(), rules),
            list.alphabet(),
            rules,
            clues.getOrDefault(word, ""));
    return Optional.of(
        new Deal(list.id(), round.withClueCovered(), distances.getOrDefault(word, 0) > 0));
  }

  /**
   * It needs room to dodge: the commonest shape of a given length, or else one of the roomier
   * shapes.
   */
  private Setter evil(List<String> words, Alphabet alphabet, int length, Rules rules) {
    Map<String, List<String>> byShape = new TreeMap<>();
    for (String word : words) {
      byShape
          .computeIfAbsent(
              Shapes.of(Secret.of(word, alphabet, rules).slots()), shape -> new ArrayList<>())
          .add(word);
    }
    int most = byShape.values().stream().mapToInt(List::size).max().orElseThrow();
    List<List<String>> roomy =
        byShape.values().stream()
            .filter(group -> group.size() >= (length > 0 ? most : most / 3.0))
            .toList();
    return new EvilSetter(roomy.get(random.nextInt(roomy.size())), alphabet, rules);
  }

  /** How many thirds of the list each word is from the level asked for. */
  private Map<String, Integer> distances(WordList list, List<String> words, Level level) {
    if (hardness == null || !list.equals(ratedList)) {
      hardness = new Hardness(list);
      ratedList = list;
    }
    List<String> ranked = new ArrayList<>(words.subList(0, Math.min(MOST_RATED, words.size())));
    ranked.sort(Comparator.comparingDouble(hardness::of).thenComparing(Comparator.naturalOrder()));
    Map<String, Integer> distances = new HashMap<>();
    for (int rank = 0; rank < ranked.size(); rank++) {
      int third = (6 * rank + 3) / (2 * ranked.size());
      distances.put(ranked.get(rank), Math.abs(third - level.third));
    }
    return distances;
  }
}
