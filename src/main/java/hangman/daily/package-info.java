/** The daily word: which it is, each day's one attempt, and the streak. Internal. */
@NullMarked
package hangman.daily;

import org.jspecify.annotations.NullMarked;
