package hangman.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list as the rows of a file: its name, its language, and a row for each word. */
final class ListFormat extends Format<List<String>> {
  static final String NAME = "name";
  static final String LANGUAGE = "language";
  static final String WORD = "word";

  /** A draft also names the saved list that it is an edit of. */
  static final String REPLACES = "replaces";

  private final boolean draft;

  ListFormat(boolean draft) {
    super(draft ? "draft" : "list", false);
    this.draft = draft;
  }

  @Override
  List<List<String>> newRows() {
    return new ListRows();
  }

  @Override
  @Nullable List<String> row(List<String> fields) {
    boolean valid =
        switch (fields.get(0)) {
          case NAME, LANGUAGE -> fields.size() == 2;
          case REPLACES -> draft && fields.size() == 2;
          // Editors trim the tab before an empty clue.
          case WORD -> fields.size() == 2 || fields.size() == 3;
          default -> false;
        };
    return valid ? fields : null;
  }

  @Override
  List<String> fields(List<String> row) {
    return row;
  }
}
