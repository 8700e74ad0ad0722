/** Settings, history, decks and lists on disk, as src/docs/stored-formats.md describes them. */
@NullMarked
package hangman.store;

import org.jspecify.annotations.NullMarked;
