package hangman.players;

import hangman.game.Board;
import hangman.words.Lexicon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Weighs every reading of the puzzle, picks the letter likeliest over them all, and looks ahead
 * once few answers are left. {@code expert} and {@code speller} differ only in their readings.
 */
final class BeliefGuesser implements Guesser {
  private static final int MOST_ANSWERS = 120;
  private static final int MOST_LIVES_TO_PLAN = 4;
  private static final double LEAST_COVERAGE = 0.8;
  private static final double NEGLIGIBLE = 0.002;
  private static final double SAFE_ENOUGH = 0.97;
  private static final long WORK = 150_000;

  /**
   * The risk that a detour of the expert's must save for each unit of chance that it gives up. A
   * judgement: its chances are not good to less, and an audience cannot follow a smaller reason.
   */
  static final double DETOUR_PRICE = 0.03;

  private final BoardCache<Thought> cache = new BoardCache<>(4_000, thought -> true);
  private final Lexicon lexicon;
  private final IntFunction<List<Reading>> readingsOfWords;
  private final Predicate<String> fitToShow;
  private final Titles titles;
  private final double detourPrice;

  /** {@code readingsOfWords} gives the ways to read a puzzle of so many words. */
  BeliefGuesser(
      Lexicon lexicon,
      IntFunction<List<Reading>> readingsOfWords,
      Predicate<String> fitToShow,
      Titles titles,
      double detourPrice) {
    this.titles = titles;
    this.detourPrice = detourPrice;
    this.lexicon = lexicon;
    this.readingsOfWords = readingsOfWords;
    this.fitToShow = fitToShow;
  }

  /** A reading, with its words settled and its chance given the board. */
  private record Belief(Thought.Basis basis, double chance, List<WordBelief> words) {}

  /** The readings word by word, and the titles that fit with the chance that it is one of them. */
  private record Beliefs(List<Belief> byWord, Titles.Fit titles, double titleChance) {}

  @Override
  public Thought guess(Board board, RandomGenerator random) {
    Evidence evidence = new Evidence(board);
    return cache.get(evidence, () -> think(evidence));
  }

  private Thought think(Evidence evidence) {
    Beliefs beliefs = beliefs(evidence);
    double[] chances =
        beliefs
            .titles
            .matches()
            .tally(match -> beliefs.titleChance * beliefs.titles.share().applyAsDouble(match));
    for (Belief belief : beliefs.byWord) {
      double[] present = new double[chances.length];
      for (WordBelief word : open(belief)) {
        double[] inWord = word.letterChances();
        Arrays.setAll(present, letter -> Chances.either(present[letter], inWord[letter]));
      }
      Arrays.setAll(
          chances, letter -> Math.min(1, chances[letter] + belief.chance * present[letter]));
    }
    Thought thought = explain(evidence, beliefs, chances);
    boolean worthPlanning =
        evidence.board().livesLeft() <= MOST_LIVES_TO_PLAN
            && thought.chances().get(0).chance() < SAFE_ENOUGH;
    return worthPlanning ? plan(evidence, beliefs, thought) : thought;
  }

  private Beliefs beliefs(Evidence evidence) {
    List<Matches> places = Matches.of(evidence, lexicon);
    Map<List<Object>, Spelling.Verdict> verdicts = new HashMap<>();
    BiFunction<Spelling, Piece, Spelling.Verdict> judge =
        (spelling, piece) ->
            verdicts.computeIfAbsent(List.of(spelling, piece), key -> spelling.judge(piece));
    // An entry of several words is matched whole, and spelling has nothing to add to it.
    boolean wholePhrase = places.size() < evidence.words().size();
    List<Reading> readings = readingsOfWords.apply(places.size());
    List<List<WordBelief>> settled = new ArrayList<>();
    double[] logOdds = new double[readings.size() + 1];
    for (Reading reading : readings) {
      List<WordBelief> words = new ArrayList<>();
      for (int place = 0; place < places.size(); place++) {
        Source source = reading.sources().get(place);
        words.add(
            new WordBelief(
                places.get(place),
                wholePhrase ? new Source(source.chances(), 0, null) : source,
                judge));
      }
      logOdds[settled.size()] =
          Math.log(reading.prior()) + WordChain.settle(words, reading.pairs());
      settled.add(words);
    }
    Titles.Fit fit = titles.fit(evidence);
    logOdds[readings.size()] = fit.logOdds();
    double best = Arrays.stream(logOdds).max().orElseThrow();
    double[] odds = Arrays.stream(logOdds).map(each -> Math.exp(each - best)).toArray();
    // However well a title fits, the best reading by words is kept, in case it is something else.
    double bestByWord = Arrays.stream(odds, 0, readings.size()).max().orElseThrow();
    Arrays.setAll(odds, i -> odds[i] < NEGLIGIBLE && odds[i] != bestByWord ? 0 : odds[i]);
    Chances.normalise(odds);
    List<Belief> byWord =
        IntStream.range(0, readings.size())
            .filter(i -> odds[i] > 0)
            .mapToObj(i -> new Belief(readings.get(i).basis(), odds[i], settled.get(i)))
            .toList();
    return new Beliefs(byWord, fit, odds[readings.size()]);
  }

  private static List<WordBelief> open(Belief belief) {
    return belief.words.stream().filter(word -> word.matches.piece.blanks() > 0).toList();
  }

  private Thought explain(Evidence evidence, Beliefs all, double[] chances) {
    LikelyWords likely = new LikelyWords(lexicon.alphabet(), fitToShow);
    if (all.titleChance > 0.5) {
      likely.add(
          0,
          all.titles.matches(),
          match -> all.titleChance * all.titles.share().applyAsDouble(match));
      return Thought.likeliest(
          evidence,
          chances,
          likely.basisOr(Thought.Basis.TITLES),
          likely.best(),
          all.titles.matches().size());
    }
    List<Belief> beliefs = all.byWord;
    Belief likeliest = Collections.max(beliefs, Comparator.comparingDouble(Belief::chance));
    int fitting = 0;
    for (int place = 0; place < likeliest.words.size(); place++) {
      Matches matches = likeliest.words.get(place).matches;
      if (matches.piece.blanks() > 0) {
        double[] overall = new double[matches.size()];
        for (Belief belief : beliefs) {
          double[] weights = belief.words.get(place).weights;
          Arrays.setAll(overall, match -> overall[match] + belief.chance * weights[match]);
        }
        likely.add(place, matches, match -> overall[match]);
        fitting += matches.size();
      }
    }
    boolean leftDictionary =
        likeliest.basis != Thought.Basis.SPELLING
            && open(likeliest).stream().anyMatch(word -> word.unknown() > 0.5);
    Thought.Basis basis = leftDictionary ? Thought.Basis.UNKNOWN_WORD : likeliest.basis;
    return Thought.likeliest(evidence, chances, likely.basisOr(basis), likely.best(), fitting);
  }

  private Thought plan(Evidence evidence, Beliefs beliefs, Thought thought) {
    Answers answers =
        beliefs.titleChance == 0
            ? Answers.NONE
            : Answers.NONE.plus(
                beliefs.titles.answers(MOST_ANSWERS), beliefs.titleChance, MOST_ANSWERS);
    for (Belief belief : beliefs.byWord) {
      Answers filled = Answers.CERTAIN;
      for (WordBelief word : open(belief)) {
        if (filled.coverage() > LEAST_COVERAGE / 4) {
          filled = filled.followedBy(word.answers(MOST_ANSWERS), MOST_ANSWERS);
        } else {
          filled = Answers.NONE;
        }
      }
      answers = answers.plus(filled, belief.chance, MOST_ANSWERS);
    }
    double uncovered = 1 - answers.coverage();
    if (uncovered > 1 - LEAST_COVERAGE) {
      return thought;
    }
    return Lookahead.safer(answers.candidates(evidence.tried()), evidence.board().livesLeft(), WORK)
        .filter(
            plan ->
                isWorthIt(
                    plan, thought, thought.chanceOf(evidence.letter(plan.letter())), uncovered))
        .map(plan -> thought.choosing(evidence.letter(plan.letter()), plan.detour()))
        .orElse(thought);
  }

  /** The answers left out of the plan are taken to favour the likeliest letter. */
  private boolean isWorthIt(Lookahead.Plan plan, Thought thought, double chance, double uncovered) {
    double givenUp = thought.chances().get(0).chance() - chance;
    double gain = plan.detour().riskOfLikeliest() - plan.detour().risk();
    return givenUp > 0 && gain > NEGLIGIBLE / 2 + uncovered * givenUp / 2 + detourPrice * givenUp;
  }
}
