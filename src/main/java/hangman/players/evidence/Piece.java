package hangman.players.evidence;

import hangman.words.Lexicon;
import hangman.words.WordGroup;

/** One word of a puzzle, or all of it, with the letters that its blanks cannot be. */
public final class Piece {
  public final String shape;
  public final int[] pattern;
  public final boolean[] tried;

  public Piece(String shape, int[] pattern, boolean[] tried) {
    this.shape = shape;
    this.pattern = pattern;
    this.tried = tried;
  }

  public int blanks() {
    int blanks = 0;
    for (int letter : pattern) {
      blanks += letter == WordGroup.UNKNOWN ? 1 : 0;
    }
    return blanks;
  }

  public Matches in(Lexicon lexicon) {
    WordGroup group = lexicon.group(shape);
    return new Matches(this, group, group.matching(pattern, tried));
  }
}
