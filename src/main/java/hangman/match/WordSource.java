package hangman.match;

import hangman.game.Forms;
import hangman.solo.Level;
import hangman.words.Entry;
import java.util.List;

/**
 * Where a match's words come from.
 *
 * @param listId the library's id of a list, or empty if people set the words
 * @param length how many letters a word must have, or 0 for any number
 * @param language the alphabet of the chosen words, if there are any
 * @param chosen a few of the list's words to play in place of all of it, or none
 * @param forms how the chosen words are played; a whole list says that for itself
 */
public record WordSource(
    String listId, Level level, int length, String language, List<Entry> chosen, Forms forms) {
  public static final WordSource SET_BY_PEOPLE = from("", Level.MIXED);

  public WordSource(String listId, Level level, int length, String language, List<Entry> chosen) {
    this(listId, level, length, language, chosen, Forms.AS_WRITTEN);
  }

  public static WordSource from(String listId, Level level) {
    return new WordSource(listId, level, 0, "", List.of());
  }

  public boolean areDealt() {
    return !listId.isEmpty();
  }
}
