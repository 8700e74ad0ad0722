/** The player's settings, below both front ends. Internal: other programs must not rely on it. */
@NullMarked
package hangman.play.settings;

import org.jspecify.annotations.NullMarked;
