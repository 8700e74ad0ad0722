/** Many seeded games, and their results. */
@NullMarked
package hangman.arena;

import org.jspecify.annotations.NullMarked;
