package hangman.players;

import static java.util.Objects.requireNonNull;

import hangman.game.Alphabet;
import hangman.words.EnglishWords;
import hangman.words.Lexicon;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the guessers know: the bundled data, or one dictionary in place of all of it. Making one is
 * instant; each part loads on the thread that first guesses with it.
 */
public final class Knowledge {
  private static final int DICTIONARY_LEVEL = 70;
  private static final int SPELLER_ORDER = 7;
  private static final int SPELLER_BREADTH = 2_000;
  private static final int SPELLER_RECHECKED = 2;
  private static final double UNKNOWN_WORD = 0.01;

  private static final Lazy<EnglishWords> ENGLISH_WORDS = new Lazy<>(EnglishWords::new);
  private static final Knowledge ENGLISH =
      new Knowledge(
          () -> ENGLISH_WORDS.get().lexicon(id -> ENGLISH_WORDS.get().isWord(id, DICTIONARY_LEVEL)),
          word -> true,
          () -> EnglishExpert.load(ENGLISH_WORDS, word -> true));

  private final Lazy<Lexicon> dictionary;

  private final Map<Strategy, Lazy<Guesser>> guessers = new EnumMap<>(Strategy.class);

  private Knowledge(
      Supplier<Lexicon> words, Predicate<String> fitToShow, @Nullable Supplier<Guesser> expert) {
    Lazy<Lexicon> lexicon = new Lazy<>(words);
    dictionary = lexicon;

    Lazy<Guesser> greedy = new Lazy<>(() -> new GreedyGuesser(lexicon.get(), fitToShow));
    guessers.put(Strategy.RANDOM, new Lazy<>(() -> ChanceGuesser.RANDOM));
    guessers.put(Strategy.MORSE, new Lazy<>(() -> ChanceGuesser.MORSE));
    guessers.put(Strategy.GREEDY, greedy);
    guessers.put(
        Strategy.PLANNER, new Lazy<>(() -> new PlannerGuesser(lexicon.get(), greedy.get())));
    guessers.put(Strategy.SPELLER, new Lazy<>(this::speller));
    guessers.put(
        Strategy.EXPERT, new Lazy<>(expert == null ? () -> dictionaryExpert(fitToShow) : expert));
  }

  public static Knowledge bundled(Alphabet alphabet) {
    return ENGLISH;
  }

  /** A dictionary whose words are equally likely. */
  public static Knowledge of(Lexicon dictionary) {
    return new Knowledge(() -> dictionary, word -> true, null);
  }

  public Guesser guesser(Strategy strategy) {
    return (board, random) -> loaded(strategy).guess(board, random);
  }

  /** The guesser with its data in memory, which may take a second. */
  public Guesser loaded(Strategy strategy) {
    return requireNonNull(guessers.get(strategy)).get();
  }

  /**
   * The plain dictionary: what {@code greedy} and {@code planner} know, and {@code speller} learns
   * from.
   */
  public Lexicon dictionary() {
    return dictionary.get();
  }

  private Guesser speller() {
    List<Source> bothWays =
        Stream.of(false, true)
            .map(backwards -> new SpellingModel(dictionary(), id -> true, SPELLER_ORDER, backwards))
            .map(
                model ->
                    new Source(id -> 0, 1, new Spelling(model, SPELLER_BREADTH, SPELLER_RECHECKED)))
            .toList();
    return new BeliefGuesser(
        new Lexicon(dictionary().alphabet()),
        readings(Thought.Basis.SPELLING, bothWays),
        word -> true);
  }

  private Guesser dictionaryExpert(Predicate<String> fitToShow) {
    double each = 1.0 / Math.max(1, dictionary().size());
    Spelling quick =
        new Spelling(
            new SpellingModel(dictionary(), id -> true, SPELLER_ORDER - 1, false),
            SPELLER_BREADTH / 2,
            0);
    Source source = new Source(id -> each, UNKNOWN_WORD, quick);
    return new BeliefGuesser(
        dictionary(), readings(Thought.Basis.WORDS, List.of(source)), fitToShow);
  }

  private static IntFunction<List<Reading>> readings(Thought.Basis basis, List<Source> sources) {
    return count ->
        sources.stream()
            .map(source -> new Reading(basis, 1, Collections.nCopies(count, source), null))
            .toList();
  }
}
