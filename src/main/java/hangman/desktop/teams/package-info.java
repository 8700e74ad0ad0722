/** The Class place: setting up a class game, and running it from the front of the room. */
@NullMarked
package hangman.desktop.teams;

import org.jspecify.annotations.NullMarked;
