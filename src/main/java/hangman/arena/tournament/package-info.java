/** A class's bots on the same secrets: their faults, their ranking and their traces. */
@NullMarked
package hangman.arena.tournament;

import org.jspecify.annotations.NullMarked;
