/** The screens about the game itself: its settings, its help and its notices. */
@NullMarked
package hangman.desktop.settings;

import org.jspecify.annotations.NullMarked;
