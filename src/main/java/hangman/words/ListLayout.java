package hangman.words;

import java.nio.charset.Charset;

/**
 * How a list was read, in the terms of {@link ListOptions}.
 *
 * @param tabular false for KVTML, where only the encoding can be corrected
 * @param title "" if the list has none
 * @param language the words' language as a tag such as "de", or "" if the list does not say
 */
public record ListLayout(
    Charset charset,
    String separator,
    int skipRows,
    int wordColumn,
    int clueColumn,
    int columns,
    boolean tabular,
    String title,
    String language) {}
