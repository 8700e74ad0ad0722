package hangman.players;

import hangman.game.Alphabet;
import hangman.players.belief.Beliefs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;

/**
 * The known words that one word of a puzzle, or all of it, could still be.
 *
 * @param place which word of the puzzle, from 0
 * @param chances each word's chance, by its index; what they leave over is for other answers
 */
record FittingWords(
    int place, List<String> words, IntToDoubleFunction chances, Predicate<String> fitToShow) {

  /** Of a puzzle's unfinished words, the one that most words fit; empty if none fits any. */
  static Optional<FittingWords> widest(
      List<Beliefs.Fitting> places, Alphabet alphabet, Predicate<String> fitToShow) {
    return places.stream()
        .filter(each -> each.matches().size() > 0 && each.matches().piece.blanks() > 0)
        .max(Comparator.comparingInt(each -> each.matches().size()))
        .map(
            each ->
                new FittingWords(
                    each.place(),
                    Arrays.stream(each.matches().words)
                        .mapToObj(word -> each.matches().group.text(word, alphabet))
                        .toList(),
                    each.chanceOfMatch(),
                    fitToShow));
  }
}
