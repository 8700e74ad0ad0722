/** The one picker of packs and lists, and the button that opens it. */
@NullMarked
package hangman.desktop.gallery;

import org.jspecify.annotations.NullMarked;
