package hangman.players.belief;

import static java.util.stream.Collectors.joining;

import hangman.game.Alphabets;
import hangman.game.Assets;
import hangman.players.evidence.Chances;
import hangman.players.evidence.Evidence;
import hangman.players.evidence.Matches;
import hangman.players.evidence.Piece;
import hangman.players.search.Answers;
import hangman.words.Lexicon;
import hangman.words.WordGroup;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * Reads a whole puzzle as one famous title, name, place or brand, or as one recent word. Only its
 * words' letters count, so "Spider-Man 2" matches "spider man".
 */
final class Titles {
  static final Titles NONE = new Titles(new Lexicon(Alphabets.ENGLISH), 0);

  /**
   * By the number of words, the last for any more: the chance that a secret is on the list. A
   * judgement, not a fit: few single words that people pick are famous names, but many pairs are.
   */
  private static final double[] PRIORS = {0, 0.06, 0.3, 0.2, 0.15};

  /**
   * The recent words are few and known to all, while most single titles are obscure. A judgement.
   */
  private static final double RECENT_WEIGHT = 30;

  private final Lexicon lexicon;
  private final int recent;

  /** The weight of all the entries that have so many words. */
  private final Map<Integer, Double> totals = new HashMap<>();

  /** The first {@code recent} entries are the recent words. */
  private Titles(Lexicon lexicon, int recent) {
    this.lexicon = lexicon;
    this.recent = recent;
    for (WordGroup group : lexicon.groups()) {
      for (int entry = 0; entry < group.size(); entry++) {
        totals.merge(group.shape().split(" ", -1).length, weightOf(group.id(entry)), Double::sum);
      }
    }
  }

  static Titles load() {
    Lexicon lexicon =
        Lexicon.of(Alphabets.ENGLISH, Assets.text("english/recent.txt").lines().toList());
    int recent = lexicon.size();
    Assets.text("english/titles.txt").lines().forEach(lexicon::add);
    return new Titles(lexicon, recent);
  }

  private double weightOf(int id) {
    return id < recent ? RECENT_WEIGHT : 1;
  }

  /**
   * The entries that fit a board.
   *
   * @param share each one's chance, given that the secret is one of them
   * @param logOdds against the same board's likelihood under any other reading
   */
  record Fit(List<Piece> words, Matches matches, IntToDoubleFunction share, double logOdds) {
    /** The likeliest few, as the letters of the words that are still open. */
    Answers answers(int most) {
      Map<String, Double> chances = new HashMap<>();
      for (int match : matches.heaviest(most, share)) {
        String row =
            new String(matches.group.row(matches.words[match]), StandardCharsets.ISO_8859_1);
        StringBuilder open = new StringBuilder();
        int from = 0;
        for (Piece word : words) {
          open.append(row, from, word.blanks() > 0 ? from + word.pattern.length : from);
          from += word.pattern.length;
        }
        chances.put(open.toString(), share.applyAsDouble(match));
      }
      return new Answers(chances, most);
    }
  }

  Fit fit(Evidence evidence) {
    List<Piece> words = evidence.words();
    String shape = words.stream().map(word -> word.shape).collect(joining(" "));
    int[] pattern = words.stream().flatMapToInt(word -> Arrays.stream(word.pattern)).toArray();
    Matches matches = new Piece(shape, pattern, evidence.tried()).in(lexicon);
    double[] shares =
        Arrays.stream(matches.words)
            .mapToDouble(word -> weightOf(matches.group.id(word)))
            .toArray();
    double likelihood = Chances.normalise(shares) / totals.getOrDefault(words.size(), 1.0);
    double prior = PRIORS[Math.min(words.size(), PRIORS.length - 1)];
    return new Fit(
        words, matches, match -> shares[match], Math.log(likelihood * prior / (1 - prior)));
  }
}
