/** Immutable rules and values. */
@NullMarked
package hangman.game;

import org.jspecify.annotations.NullMarked;
