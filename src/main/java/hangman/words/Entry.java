package hangman.words;

/** A word or phrase of a list, as written, and its clue, which is empty if it has none. */
public record Entry(String word, String clue) {
  public Entry swapped() {
    return new Entry(clue, word);
  }
}
