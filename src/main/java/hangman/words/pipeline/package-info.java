/**
 * Turns the rows of any format into entries; start at {@link hangman.words.pipeline.Pipeline}.
 * Internal: other programs must not rely on it.
 */
@NullMarked
package hangman.words.pipeline;

import org.jspecify.annotations.NullMarked;
