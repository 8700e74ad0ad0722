package hangman.solo;

import java.util.List;

/**
 * What the dealer took from a list.
 *
 * @param words one word, or all those that the evil setter may dodge among
 * @param offLevel whether the level asked for was used up, so that the word is from the nearest
 * @param left how many of the list's words will still be unused after this one
 */
public record Draw(List<String> words, String clue, boolean offLevel, int left) {}
