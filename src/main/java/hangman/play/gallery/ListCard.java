package hangman.play.gallery;

/**
 * A pack or list as the gallery shows it.
 *
 * @param englishTitle another name that a search finds it by
 * @param cover the emoji of one of the drawings
 * @param size its number of entries, or 0 if they have not been counted
 */
public record ListCard(String id, String title, String englishTitle, String cover, int size) {}
