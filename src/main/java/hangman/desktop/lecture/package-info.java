/** What a lecturer shows a room: families, the evil setter's reasons, and guessers side by side. */
@NullMarked
package hangman.desktop.lecture;

import org.jspecify.annotations.NullMarked;
