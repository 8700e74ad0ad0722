package hangman.words;

import java.util.Locale;

/** The kinds of bundled pack, in the order that they are offered. */
public enum PackGroup {
  VOCABULARY,
  PICTURES,
  /** Everyday words, and any word. */
  WORDS,
  KNOWLEDGE,
  SPELLING;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
