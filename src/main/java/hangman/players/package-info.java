/** Guessers and setters, with the models behind them. */
@NullMarked
package hangman.players;

import org.jspecify.annotations.NullMarked;
