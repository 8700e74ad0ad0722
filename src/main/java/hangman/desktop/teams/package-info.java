/** The screen for teams. */
@NullMarked
package hangman.desktop.teams;

import org.jspecify.annotations.NullMarked;
