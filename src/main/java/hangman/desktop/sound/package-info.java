/** The game's sounds, which are made in code. */
@NullMarked
package hangman.desktop.sound;

import org.jspecify.annotations.NullMarked;
