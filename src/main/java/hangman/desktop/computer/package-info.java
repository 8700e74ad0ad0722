/** The screen on which the computer guesses. */
@NullMarked
package hangman.desktop.computer;

import org.jspecify.annotations.NullMarked;
