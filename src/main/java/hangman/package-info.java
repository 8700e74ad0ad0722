/** The entry point. */
@NullMarked
package hangman;

import org.jspecify.annotations.NullMarked;
