/** The statistics screen. */
@NullMarked
package hangman.desktop.stats;

import org.jspecify.annotations.NullMarked;
