/** The two-player screen. */
@NullMarked
package hangman.desktop.friends;

import org.jspecify.annotations.NullMarked;
