/** The settings screen. */
@NullMarked
package hangman.desktop.settings;

import org.jspecify.annotations.NullMarked;
