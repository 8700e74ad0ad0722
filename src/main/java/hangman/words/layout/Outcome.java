package hangman.words.layout;

import hangman.words.ListNote.Kind;

/** Takes what a layout makes of rows: on trial, or for good. */
interface Outcome {
  void entry(Line row, String word, String clue);

  void leftOut(Line row, Kind why);

  void doubt(Kind kind, int line);
}
