/** The drawings that count the misses. */
@NullMarked
package hangman.desktop.picture;

import org.jspecify.annotations.NullMarked;
