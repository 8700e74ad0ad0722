/** What the history says about a player: figures, words to practise, and words learnt. */
@NullMarked
package hangman.store.progress;

import org.jspecify.annotations.NullMarked;
