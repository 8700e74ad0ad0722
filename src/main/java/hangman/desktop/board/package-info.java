/** The page on which a round is played. */
@NullMarked
package hangman.desktop.board;

import org.jspecify.annotations.NullMarked;
