/**
 * File formats, each of which only yields rows of cells. Internal: other programs must not rely on
 * it.
 */
@NullMarked
package hangman.words.format;

import org.jspecify.annotations.NullMarked;
