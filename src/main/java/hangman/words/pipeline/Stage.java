package hangman.words.pipeline;

/** A step of the pipeline. It may hold rows back until it has seen what follows them. */
interface Stage {
  void take(ListRow row);

  /** There are no more rows. */
  void finish();
}
