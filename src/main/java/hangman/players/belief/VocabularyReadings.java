package hangman.players.belief;

import hangman.players.spelling.Spelling;
import hangman.players.spelling.SpellingModel;
import hangman.words.Vocabulary;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The expert's readings of a puzzle in a language that has a {@link Vocabulary}. */
public final class VocabularyReadings {
  static double P(String name, double usual) {
    return Double.parseDouble(System.getProperty(name, "" + usual));
  }

  private final Vocabulary words;
  private final List<Spelling> spellings;

  public VocabularyReadings(Vocabulary words) {
    this.words = words;
    spellings =
        List.of(
            spelling(P("l1", 2e-5), (int) P("o1", 4), false),
            spelling(P("l2", 0), (int) P("o2", 6), P("back", 0) > 0));
  }

  private Spelling spelling(double least, int order, boolean backwards) {
    IntToDoubleFunction ranked = words.chances(Vocabulary.Part.RANKED);
    IntToDoubleFunction everyday = words.chances(Vocabulary.Part.EVERYDAY);
    return new Spelling(
        new SpellingModel(
            words.lexicon(),
            id -> ranked.applyAsDouble(id) >= least || everyday.applyAsDouble(id) > 0,
            order,
            backwards),
        600,
        0);
  }

  public Mixture favouringEveryday() {
    return mixture(P("everyday", 0.55));
  }

  public Mixture impartial() {
    return mixture(0);
  }

  private Mixture mixture(double everydayShare) {
    IntToDoubleFunction alone =
        blend(
            words.chances(Vocabulary.Part.RANKED),
            words.chances(Vocabulary.Part.EVERYDAY),
            everydayShare);
    IntToDoubleFunction inPhrase =
        blend(alone, words.chances(Vocabulary.Part.IN_TEXT), P("text", 0.4));
    double unlisted = P("unlisted", 0.1);
    return new Mixture(
        words.lexicon(),
        count ->
            spellings.stream()
                .map(spelling -> new Source(count == 1 ? alone : inPhrase, unlisted, spelling))
                .map(
                    source ->
                        new Reading(
                            Reading.Kind.WORDS, 1, Collections.nCopies(count, source), null))
                .toList(),
        Titles.NONE);
  }

  private static IntToDoubleFunction blend(
      IntToDoubleFunction one, IntToDoubleFunction other, double shareOfOther) {
    return id ->
        (1 - shareOfOther) * one.applyAsDouble(id) + shareOfOther * other.applyAsDouble(id);
  }
}
