/** The screen for importing and keeping word lists. */
@NullMarked
package hangman.desktop.lists;

import org.jspecify.annotations.NullMarked;
