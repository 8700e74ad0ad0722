package hangman.words.layout;

import hangman.words.format.RowSource;
import hangman.words.text.Preamble;
import hangman.words.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A list whose format is known.
 *
 * @param text null unless the file is text
 */
public record Input(String name, RowSource rows, @Nullable Text text, Preamble preamble) {}
