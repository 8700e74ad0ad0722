/**
 * Other people's guessers: finding them in a folder, starting them, speaking to them and ending
 * them.
 */
@NullMarked
package hangman.arena.bots;

import org.jspecify.annotations.NullMarked;
