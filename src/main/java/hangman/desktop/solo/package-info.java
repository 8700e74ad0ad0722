/** The solo screen. */
@NullMarked
package hangman.desktop.solo;

import org.jspecify.annotations.NullMarked;
