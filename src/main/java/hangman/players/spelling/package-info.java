/**
 * The chance of a word that is in no list, from how listed words are spelt. Read in this order:
 *
 * <ol>
 *   <li>{@code NgramCounts}: counting letter sequences.
 *   <li>{@code SpellingModel}: from counts to the chance of the next letter.
 *   <li>{@code SpellingPass}: summing over every spelling that fits a pattern.
 *   <li>{@code Spelling}: what a guesser asks of all that.
 * </ol>
 *
 * <p>Internal: its types are public only for the rest of {@code hangman.players}, and may change.
 */
@NullMarked
package hangman.players.spelling;

import org.jspecify.annotations.NullMarked;
