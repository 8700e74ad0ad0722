/** The arena screen. */
@NullMarked
package hangman.desktop.arena;

import org.jspecify.annotations.NullMarked;
