package hangman.words;

import java.util.List;

/**
 * A concept's word in one language.
 *
 * @param article what a learner says before it, or empty
 * @param gender {@code m}, {@code f}, {@code n} or {@code pl} where no article tells it, or empty
 * @param note what tells it from the word's other senses, in the same language, or empty
 */
public record Term(String word, String article, String gender, String note) {
  private static final List<String> GENDERS = List.of("m", "f", "n", "pl");

  /** Reads a cell, {@code word|marker|note}. A marker is an article, a gender, or both. */
  static Term of(String cell) {
    String[] parts = (cell + "||").split("\\|", -1);
    String marker = parts[1];
    String last = marker.substring(marker.lastIndexOf(' ') + 1);
    String gender = GENDERS.contains(last) ? last : "";
    String article = marker.substring(0, marker.length() - gender.length()).strip();
    return new Term(parts[0], article, gender, parts[2]);
  }

  /** As a learner's list has it: "der Hund", "l'ami (m.)", "кошка (f.)". */
  public String asEntry() {
    String lead = article.isEmpty() || article.endsWith("'") ? article : article + " ";
    return lead + word + (gender.isEmpty() ? "" : " (" + gender + ".)");
  }

  /** As a clue for another language's word: "Bank (zum Sitzen)". */
  public String asClue() {
    return note.isEmpty() ? word : word + " (" + note + ")";
  }
}
