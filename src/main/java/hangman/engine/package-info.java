/** One live round: judging its moves, the computer's thinking, and the queue of commands. */
@NullMarked
package hangman.engine;

import org.jspecify.annotations.NullMarked;
