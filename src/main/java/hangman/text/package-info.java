/** Interface text, shared by the window and the terminal. */
@NullMarked
package hangman.text;

import org.jspecify.annotations.NullMarked;
