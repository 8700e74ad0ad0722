package hangman.words.layout;

import hangman.words.ListOptions;
import hangman.words.text.Preamble;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first lines of one table, or of one run of lines, with what is known about them.
 *
 * @param skipRows the user's choice, if it bears on this part
 * @param aside whether they are lines between the tables that hold the list
 * @param isText whether they come from a text file
 * @param before the header of the table before, which this one may go on from
 */
record Part(
    List<Line> lines,
    ListOptions options,
    Preamble preamble,
    @Nullable Integer skipRows,
    boolean aside,
    boolean isText,
    Header before) {
  boolean isTable() {
    return lines.get(0).isOfTable();
  }

  int skipRowsOrZero() {
    return skipRows == null ? 0 : skipRows;
  }

  Header headerBefore(Line first) {
    return first.isOfTable() && first.width() == before.names().size() ? before : Header.NONE;
  }
}
