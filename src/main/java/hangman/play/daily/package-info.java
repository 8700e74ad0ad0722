/** The daily word: which it is, each day's one attempt, and the streak. Internal. */
@NullMarked
package hangman.play.daily;

import org.jspecify.annotations.NullMarked;
