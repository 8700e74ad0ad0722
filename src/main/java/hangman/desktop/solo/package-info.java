/** One player: word after word, and the daily word with its calendar. */
@NullMarked
package hangman.desktop.solo;

import org.jspecify.annotations.NullMarked;
