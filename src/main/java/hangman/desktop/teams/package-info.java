/** People who play each other at one screen: two friends, or a class's teams. */
@NullMarked
package hangman.desktop.teams;

import org.jspecify.annotations.NullMarked;
