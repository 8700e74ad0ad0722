/** The daily word's page and its calendar. */
@NullMarked
package hangman.desktop.daily;

import org.jspecify.annotations.NullMarked;
