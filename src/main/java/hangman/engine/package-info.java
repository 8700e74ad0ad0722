/** The observable game: whose turn it is, the round and the score. */
@NullMarked
package hangman.engine;

import org.jspecify.annotations.NullMarked;
