package hangman.players;

import hangman.words.Lexicon;
import hangman.words.WordGroup;

/** One word of a puzzle, or all of it, with the letters that its blanks cannot be. */
final class Piece {
  final String shape;
  final int[] pattern;
  final boolean[] tried;

  Piece(String shape, int[] pattern, boolean[] tried) {
    this.shape = shape;
    this.pattern = pattern;
    this.tried = tried;
  }

  int blanks() {
    int blanks = 0;
    for (int letter : pattern) {
      blanks += letter == WordGroup.UNKNOWN ? 1 : 0;
    }
    return blanks;
  }

  Matches in(Lexicon lexicon) {
    WordGroup group = lexicon.group(shape);
    return new Matches(this, group, group.matching(pattern, tried));
  }
}
