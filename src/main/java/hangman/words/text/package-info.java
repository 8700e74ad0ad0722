/** Turns bytes into text, and text into rows. Internal: other programs must not rely on it. */
@NullMarked
package hangman.words.text;

import org.jspecify.annotations.NullMarked;
