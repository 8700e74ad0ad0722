package hangman.store.progress;

/** How many of a list's words are learnt. */
public record Learnt(String listId, int words, int total) {
  public double share() {
    return total == 0 ? 0 : (double) words / total;
  }
}
