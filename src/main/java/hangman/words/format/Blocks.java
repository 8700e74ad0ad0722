package hangman.words.format;

import hangman.words.format.Row.Kind;
import java.util.List;

/** Takes a document's paragraphs and table rows in reading order. */
interface Blocks {
  void add(List<String> cells, Kind kind) throws FormatException;

  /** Each line of a paragraph is a row, and only the first has its bullet. */
  default void addParagraph(String text, Kind kind) throws FormatException {
    Kind next = kind;
    for (String line : text.split("\n", -1)) {
      add(List.of(line), next);
      next = next == Kind.ITEM && !line.isBlank() ? Kind.PARAGRAPH : next;
    }
  }

  /** A document's body. Blank lines are counted, so they leave a gap in the numbers. */
  static Blocks numbering(RowSink sink) {
    return new Blocks() {
      private int line;

      @Override
      public void add(List<String> cells, Kind kind) throws FormatException {
        sink.give(++line, cells, kind);
      }
    };
  }
}
