/** Rounds that the computer sets: which lists there are, and which word comes next. */
@NullMarked
package hangman.solo;

import org.jspecify.annotations.NullMarked;
