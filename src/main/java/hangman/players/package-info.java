/**
 * Guessers and setters. Each folder imports only those before it, and none imports this package.
 * Read in this order:
 *
 * <ol>
 *   <li>{@code Guesser} and {@code Thought}: a board goes in, and a letter comes out with its
 *       reasons.
 *   <li>{@code ChanceGuesser}, then the folder {@code evidence} and {@code GreedyGuesser}: counting
 *       the words that fit.
 *   <li>The folder {@code search}, then {@code PlannerGuesser} and {@code EvilSetter}: looking
 *       ahead.
 *   <li>The folder {@code spelling}: guessing at a word that is in no list.
 *   <li>The folder {@code belief}, then {@code BeliefGuesser}: weighing words, names and titles.
 *   <li>{@code Knowledge}, which builds each {@code Strategy} from these parts.
 * </ol>
 *
 * <p>The folders are internal. A constant called a judgement was chosen for the reason given, not
 * fitted to data.
 */
@NullMarked
package hangman.players;

import org.jspecify.annotations.NullMarked;
