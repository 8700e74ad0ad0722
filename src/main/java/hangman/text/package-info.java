/** Puts the game's values into words, the same way for the window and the terminal. */
@NullMarked
package hangman.text;

import org.jspecify.annotations.NullMarked;
