package hangman.words.text;

import hangman.words.format.FormatException;
import hangman.words.format.Row;
import hangman.words.format.RowSource;
import java.util.function.Predicate;

/** A JSON table with its rows counted, since one may take many lines, or all may share one. */
public record Renumbered(RowSource table) implements RowSource {
  @Override
  public boolean holdsHtml() {
    return table.holdsHtml();
  }

  @Override
  public About read(int sheet, Predicate<Row> rows) throws FormatException {
    int[] count = {0};
    return table.read(sheet, row -> rows.test(new Row(++count[0], row.cells(), row.kind())));
  }
}
