/** The ways to play, a file each. Internal. */
@NullMarked
package hangman.play.ways;

import org.jspecify.annotations.NullMarked;
