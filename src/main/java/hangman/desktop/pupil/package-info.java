/** All that a pupil sees of the game while they are at an assignment. */
@NullMarked
package hangman.desktop.pupil;

import org.jspecify.annotations.NullMarked;
