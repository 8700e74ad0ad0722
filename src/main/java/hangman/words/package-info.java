/** Dictionaries, packs and list import. */
@NullMarked
package hangman.words;

import org.jspecify.annotations.NullMarked;
