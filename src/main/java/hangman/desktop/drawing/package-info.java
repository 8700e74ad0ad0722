/** The bundled pictures on screen and paper, and the ways to choose among them. */
@NullMarked
package hangman.desktop.drawing;

import org.jspecify.annotations.NullMarked;
