/** The frame, and what ties its screens together. */
@NullMarked
package hangman.desktop;

import org.jspecify.annotations.NullMarked;
