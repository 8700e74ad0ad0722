package hangman.store;

import hangman.words.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A list as the rows of a file: its name, its language, and a row for each word. */
final class ListFormat extends Format<List<String>> {
  static final String NAME = "name";
  private static final String LANGUAGE = "language";
  private static final String WORD = "word";

  /** A draft also names the saved list that it is an edit of. */
  static final String REPLACES = "replaces";

  private final boolean draft;

  ListFormat(boolean draft) {
    super(draft ? "draft" : "list", false);
    this.draft = draft;
  }

  static List<List<String>> of(SavedList list) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(NAME, list.name()));
    rows.add(List.of(LANGUAGE, list.language()));
    list.entries().forEach(entry -> rows.add(List.of(WORD, entry.word(), entry.clue())));
    return rows;
  }

  static SavedList list(String name, List<List<String>> rows) {
    List<Entry> entries =
        rows.stream()
            .filter(row -> row.get(0).equals(WORD))
            .map(row -> new Entry(row.get(1), row.size() > 2 ? row.get(2) : ""))
            .toList();
    return new SavedList(name, valueOf(LANGUAGE, rows).orElse(""), entries);
  }

  static Optional<String> valueOf(String tag, List<List<String>> rows) {
    return rows.stream().filter(row -> row.get(0).equals(tag)).findFirst().map(row -> row.get(1));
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
