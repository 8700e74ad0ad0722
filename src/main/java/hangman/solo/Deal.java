package hangman.solo;

import hangman.game.Round;

/**
 * A round that the computer has set.
 *
 * @param offLevel whether the level asked for was used up, so that the word is from the nearest
 */
@Deprecated
public record Deal(String listId, Round round, boolean offLevel) {}
