/** Commands and the terminal game. */
@NullMarked
package hangman.cli;

import org.jspecify.annotations.NullMarked;
