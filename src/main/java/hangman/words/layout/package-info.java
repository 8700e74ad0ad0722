/**
 * Turns the rows of any format into entries; start at {@link hangman.words.layout.ListScan}.
 * Internal: other programs must not rely on it.
 */
@NullMarked
package hangman.words.layout;

import org.jspecify.annotations.NullMarked;
