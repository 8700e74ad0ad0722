package hangman.solo;

import hangman.game.Alphabet;
import hangman.game.Notes;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.game.Setter;
import hangman.players.Ease;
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
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Sets rounds from a list, repeating no word until the list is used up. One thread at a time. */
public final class Dealer {
  /** Of a longer list, only this many words, drawn afresh, are rated for a deal. */
  private static final int MOST_RATED = 600;

  private static final int SHORT_WORD = 5;

  private final BiFunction<String, List<String>, String> deck;
  private final SplittableRandom random;
  private final Function<WordList, ToDoubleFunction<String>> rater;
  private @Nullable WordList ratedList;
  private @Nullable ToDoubleFunction<String> rating;

  /**
   * Its levels go by {@link Hardness}, so that a seed deals what it always has. {@code deck} takes
   * a list's id and its words in order of preference, and picks one.
   */
  public Dealer(BiFunction<String, List<String>, String> deck, SplittableRandom random) {
    this(deck, random, list -> new Hardness(list)::of);
  }

  private Dealer(
      BiFunction<String, List<String>, String> deck,
      SplittableRandom random,
      Function<WordList, ToDoubleFunction<String>> rater) {
    this.deck = deck;
    this.random = random;
    this.rater = rater;
  }

  /** A dealer whose levels go by what is easy for a person. */
  public static Dealer forPeople(
      BiFunction<String, List<String>, String> deck, SplittableRandom random) {
    return new Dealer(deck, random, list -> new Ease(list)::effortOf);
  }

  /** Empty if the list has no word for these rules and this many letters; 0 is any length. */
  public Optional<Deal> deal(WordList list, Level level, int length, Rules rules) {
    Alphabet alphabet = list.alphabet();
    return draw(list, level, length, rules, Set.of())
        .map(
            draw -> {
              Setter setter =
                  level == Level.EVIL
                      ? new EvilSetter(draw.words(), alphabet, rules)
                      : Secret.listed(draw.words().get(0), alphabet, rules);
              Round round = Round.start(setter, alphabet, rules, draw.clue());
              return new Deal(list.id(), round.withClueCovered(), draw.offLevel());
            });
  }

  /**
   * As {@link #deal}, passing over the {@code used} words, in lower case, while others are left.
   */
  public Optional<Draw> draw(
      WordList list, Level level, int length, Rules rules, Set<String> used) {
    Map<String, String> clues = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (Entry entry : list.entries()) {
      if (isWanted(entry.word(), list.alphabet(), length, rules)) {
        clues.put(entry.word(), entry.clue());
        words.add(entry.word());
        Collections.swap(words, words.size() - 1, random.nextInt(words.size()));
      }
    }
    if (words.isEmpty()) {
      return Optional.empty();
    }
    if (level == Level.SHORT) {
      keepShort(words, list.alphabet());
    }
    Map<String, Integer> distances = level.third < 0 ? Map.of() : distances(list, words, level);
    if (!distances.isEmpty()) {
      words.sort(Comparator.comparingInt(word -> distances.getOrDefault(word, Integer.MAX_VALUE)));
    }
    List<String> unused = without(used, words, list.alphabet());
    List<String> offered = unused.isEmpty() ? words : unused;
    int left = Math.max(0, unused.size() - 1);
    if (level == Level.EVIL) {
      return Optional.of(new Draw(roomy(offered, list.alphabet(), length, rules), "", false, left));
    }
    String word = deck.apply(list.id(), offered);
    return Optional.of(
        new Draw(
            List.of(word),
            clues.getOrDefault(word, ""),
            distances.getOrDefault(word, 0) > 0,
            left));
  }

  private static boolean isWanted(String word, Alphabet alphabet, int length, Rules rules) {
    return Secret.checkListed(word, alphabet, rules).isEmpty()
        && (length == 0 || lettersIn(word, alphabet) == length);
  }

  private static int lettersIn(String word, Alphabet alphabet) {
    return (int) alphabet.spell(Notes.without(word)).codePoints().count();
  }

  private static void keepShort(List<String> words, Alphabet alphabet) {
    int[] lengths = words.stream().mapToInt(word -> lettersIn(word, alphabet)).sorted().toArray();
    int longest = Math.max(SHORT_WORD, lengths[(lengths.length - 1) / 3]);
    words.removeIf(word -> lettersIn(word, alphabet) > longest);
  }

  private static List<String> without(Set<String> used, List<String> words, Alphabet alphabet) {
    return used.isEmpty()
        ? words
        : words.stream().filter(word -> !used.contains(alphabet.lowerCase(word))).toList();
  }

  /**
   * The evil setter needs room to dodge: the commonest shape of a given length, or else one of the
   * roomier shapes.
   */
  private List<String> roomy(List<String> words, Alphabet alphabet, int length, Rules rules) {
    Map<String, List<String>> byShape = new TreeMap<>();
    for (String word : words) {
      byShape
          .computeIfAbsent(
              Shapes.of(Secret.listed(word, alphabet, rules).slots()), shape -> new ArrayList<>())
          .add(word);
    }
    int most = byShape.values().stream().mapToInt(List::size).max().orElseThrow();
    List<List<String>> roomy =
        byShape.values().stream()
            .filter(group -> group.size() >= (length > 0 ? most : most / 3.0))
            .toList();
    return roomy.get(random.nextInt(roomy.size()));
  }

  /** How many thirds of the list each word is from the level asked for. */
  private Map<String, Integer> distances(WordList list, List<String> words, Level level) {
    if (rating == null || !list.equals(ratedList)) {
      rating = rater.apply(list);
      ratedList = list;
    }
    List<String> ranked = new ArrayList<>(words.subList(0, Math.min(MOST_RATED, words.size())));
    ranked.sort(Comparator.comparingDouble(rating).thenComparing(Comparator.naturalOrder()));
    Map<String, Integer> distances = new HashMap<>();
    for (int rank = 0; rank < ranked.size(); rank++) {
      int third = (6 * rank + 3) / (2 * ranked.size());
      distances.put(ranked.get(rank), Math.abs(third - level.third));
    }
    return distances;
  }
}
