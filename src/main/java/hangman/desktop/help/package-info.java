/** How to play, and About. */
@NullMarked
package hangman.desktop.help;

import org.jspecify.annotations.NullMarked;
