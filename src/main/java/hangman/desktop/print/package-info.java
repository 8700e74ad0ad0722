/** Printed pages: laying them out, previewing them, and sending them to a printer. */
@NullMarked
package hangman.desktop.print;

import org.jspecify.annotations.NullMarked;
