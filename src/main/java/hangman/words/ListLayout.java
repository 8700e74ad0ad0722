package hangman.words;

import java.nio.charset.Charset;
import java.util.List;

/**
 * How a list was read, in the terms of {@link ListOptions}. The columns are those before any swap.
 *
 * @param tabular whether rows and columns can be corrected; not where the format names its words
 * @param title "" if the list has none
 * @param language the words' language as a tag such as "de", or "" if the list does not say
 * @param sheets the names of a workbook's sheets, or none
 * @param sheet the one that was read, or ""
 * @param text whether the file is text, so that its encoding can be chosen
 * @param separated whether its rows are lines, so that a separator can be chosen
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
    String language,
    List<String> sheets,
    String sheet,
    boolean text,
    boolean separated) {
  public ListLayout {
    sheets = List.copyOf(sheets);
  }

  /** The layout of a text file. */
  public ListLayout(
      Charset charset,
      String separator,
      int skipRows,
      int wordColumn,
      int clueColumn,
      int columns,
      boolean tabular,
      String title,
      String language) {
    this(
        charset,
        separator,
        skipRows,
        wordColumn,
        clueColumn,
        columns,
        tabular,
        title,
        language,
        List.of(),
        "",
        true,
        tabular);
  }
}
