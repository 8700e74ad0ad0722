package hangman.words;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The user's corrections to what {@link ListReader} detects; null leaves a choice to it.
 *
 * @param separator what parts the columns, or "" for one entry a line
 * @param skipRows how many lines at the top hold no entries, blank lines included
 * @param wordColumn counted from 0
 * @param clueColumn counted from 0, or {@link #NO_CLUE}
 */
public record ListOptions(
    @Nullable Charset charset,
    @Nullable String separator,
    @Nullable Integer skipRows,
    @Nullable Integer wordColumn,
    @Nullable Integer clueColumn) {
  public static final int NO_CLUE = -1;
  public static final ListOptions DETECT = new ListOptions(null, null, null, null, null);
}
