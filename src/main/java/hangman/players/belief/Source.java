package hangman.players.belief;

import hangman.players.spelling.Spelling;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a word may come from: the lexicon or, with chance {@code unknown}, a spelling model.
 *
 * @param chances each lexicon word's chance, by its number
 * @param spelling null if every word must be in the lexicon
 */
public record Source(IntToDoubleFunction chances, double unknown, @Nullable Spelling spelling) {}
