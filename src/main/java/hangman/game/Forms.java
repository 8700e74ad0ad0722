package hangman.game;

/** How a list's entries are played. The names are stored. */
public enum Forms {
  /** All but an entry's bracketed notes is guessed. */
  AS_WRITTEN,
  /** The first form is guessed and any form wins. An article or an ending shows from the start. */
  ARTICLE_SHOWN,
  /** As {@link #ARTICLE_SHOWN}, but the article is guessed with its noun. */
  ARTICLE_GUESSED;

  public boolean areOn() {
    return this != AS_WRITTEN;
  }
}
