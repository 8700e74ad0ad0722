package hangman.words.layout;

import hangman.words.Entry;
import hangman.words.ListNote.Kind;
import java.util.ArrayList;
import java.util.List;

/** What a layout made of a sample. */
final class Trial implements Outcome {
  final List<Entry> entries = new ArrayList<>();

  /** The row that each entry came from. */
  final List<Line> rows = new ArrayList<>();

  final List<Line> leftOut = new ArrayList<>();
  int linesJoined;

  @Override
  public void entry(Line row, String word, String clue) {
    rows.add(row);
    entries.add(new Entry(word.strip(), clue.strip()));
  }

  @Override
  public void leftOut(Line row, Kind why) {
    leftOut.add(row);
  }

  @Override
  public void doubt(Kind kind, int line) {
    linesJoined += kind == Kind.CLUE_CONTINUED ? 1 : 0;
  }
}
