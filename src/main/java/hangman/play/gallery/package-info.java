/** Which packs and lists are offered, in which order, and what a search finds. */
@NullMarked
package hangman.play.gallery;

import org.jspecify.annotations.NullMarked;
