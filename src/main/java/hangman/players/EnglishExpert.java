package hangman.players;

import static java.util.stream.Collectors.joining;

import hangman.game.Assets;
import hangman.words.EnglishWords;
import hangman.words.Lexicon;
import hangman.words.WordPairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The expert's readings of an English puzzle: a single word, a phrase, a person's name, or a title.
 */
final class EnglishExpert {
  private static final int ORDER = 5;
  private static final int BREADTH = 600;
  private static final int COMMON_LEVEL = 60;

  /** By the number of words: the chance that a puzzle is a name. */
  private static final double[] NAME_PRIORS = {0, 0.02, 0.3, 0.06, 0.01};

  /**
   * The word counts include such as "xxxxxx", and no English word has a letter three times running.
   */
  private static final Pattern JUNK = Pattern.compile("([a-hj-z])\\1\\1");

  private final Source alone;
  private final Source inPhrase;
  private final Source firstName;
  private final Source middleName;
  private final Source surname;
  private final WordPairs pairs;

  private EnglishExpert(EnglishWords words, Lexicon lexicon, Supplier<WordPairs> loadingPairs) {
    float[] single = words.chances(EnglishWords.Use.ALONE);
    float[] text = words.chances(EnglishWords.Use.IN_PHRASE);
    float[] first = words.chances(EnglishWords.Use.FIRST_NAME);
    float[] last = words.chances(EnglishWords.Use.SURNAME);
    CompletableFuture<Spelling> loadingNames =
        CompletableFuture.supplyAsync(
            () -> spelling(lexicon, id -> first[id] > 0 || last[id] > 4e-7));
    Spelling ofWords = spelling(lexicon, id -> words.isWord(id, COMMON_LEVEL) || text[id] > 5e-7);
    Spelling ofNames = loadingNames.join();
    pairs = loadingPairs.get();
    alone = new Source(id -> single[id], 0.03, ofWords);
    inPhrase = new Source(id -> text[id], 0.015, ofWords);
    firstName = new Source(id -> first[id], 0.06, ofNames);
    middleName = new Source(id -> (first[id] + last[id] + text[id] / 4) / 2.25, 0.1, ofNames);
    surname = new Source(id -> 0.95 * last[id] + 0.05 * first[id], 0.18, ofNames);
  }

  static Guesser load(Supplier<EnglishWords> loadingWords, Predicate<String> fitToShow) {
    CompletableFuture<WordPairs> pairs = CompletableFuture.supplyAsync(WordPairs::new);
    CompletableFuture<Titles> titles = CompletableFuture.supplyAsync(Titles::load);
    Pattern unfitTitles =
        Pattern.compile(Assets.text("english/unfit-titles.txt").lines().collect(joining("|")));
    EnglishWords words = loadingWords.get();
    Lexicon lexicon = words.lexicon(id -> true);
    return new BeliefGuesser(
        lexicon,
        new EnglishExpert(words, lexicon, pairs::join)::readings,
        fitToShow.and(JUNK.asPredicate().or(unfitTitles.asPredicate()).negate()),
        titles.join(),
        BeliefGuesser.DETOUR_PRICE);
  }

  private static Spelling spelling(Lexicon lexicon, IntPredicate chosen) {
    return new Spelling(new SpellingModel(lexicon, chosen, ORDER, false), BREADTH, 0);
  }

  private List<Reading> readings(int count) {
    double namePrior = count < NAME_PRIORS.length ? NAME_PRIORS[count] : 0;
    List<Source> ordinary = Collections.nCopies(count, count == 1 ? alone : inPhrase);
    Reading phrase = new Reading(Thought.Basis.WORDS, 1 - namePrior, ordinary, pairs);
    if (namePrior == 0) {
      return List.of(phrase);
    }
    List<Source> name = new ArrayList<>(Collections.nCopies(count, middleName));
    if (count > 1) {
      name.set(0, firstName);
      name.set(count - 1, surname);
    }
    return List.of(phrase, new Reading(Thought.Basis.NAMES, namePrior, name, null));
  }
}
