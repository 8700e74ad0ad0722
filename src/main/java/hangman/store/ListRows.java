package hangman.store;

import hangman.game.Forms;
import hangman.store.files.Format;
import hangman.store.files.Journal;
import hangman.words.Entry;
import hangman.words.ListView;
import hangman.words.PackedEntries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A list as the rows of a file: its name, its language, any forms, and a row for each word. */
final class ListRows {
  static final String NAME = "name";

  /** A draft also names the saved list that it is an edit of. */
  static final String REPLACES = "replaces";

  private static final String LANGUAGE = "language";
  private static final String FORMS = "forms";
  private static final String WORD = "word";

  static final Format<List<String>> LIST =
      Format.ofFields("list", ListRows::isRow).withLaterVersionFor(ListRows::isForms);
  static final Format<List<String>> DRAFT =
      Format.ofFields(
              "draft", row -> isRow(row) || (row.get(0).equals(REPLACES) && row.size() == 2))
          .withLaterVersionFor(ListRows::isForms);

  private final Map<String, String> about = new HashMap<>();
  private final PackedEntries entries = new PackedEntries();

  private ListRows() {}

  private static boolean isForms(List<String> row) {
    return row.get(0).equals(FORMS)
        && Arrays.stream(Forms.values())
            .anyMatch(forms -> row.equals(List.of(FORMS, forms.name())));
  }

  private static boolean isRow(List<String> fields) {
    return switch (fields.get(0)) {
      case NAME, LANGUAGE -> fields.size() == 2;
      case FORMS -> isForms(fields);
      // Editors trim the tab before an empty clue.
      case WORD -> fields.size() == 2 || fields.size() == 3;
      default -> false;
    };
  }

  /** The rows {@code first}, and then a list's, each made only when it is asked for. */
  static List<List<String>> of(List<List<String>> first, SavedList list) {
    List<List<String>> head = new ArrayList<>(first);
    head.add(List.of(NAME, list.name()));
    head.add(List.of(LANGUAGE, list.language()));
    if (list.forms().areOn()) {
      head.add(List.of(FORMS, list.forms().name()));
    }
    return ListView.of(
        head.size() + list.entries().size(),
        index ->
            index < head.size() ? head.get(index) : rowOf(list.entries().get(index - head.size())));
  }

  private static List<String> rowOf(Entry entry) {
    return List.of(WORD, entry.word(), entry.clue());
  }

  static ListRows read(Journal<List<String>> journal) {
    ListRows rows = new ListRows();
    journal.replay(journal.start(), rows::add);
    return rows;
  }

  private void add(List<String> row) {
    if (row.get(0).equals(WORD)) {
      entries.add(new Entry(row.get(1), row.size() > 2 ? row.get(2) : ""));
    } else {
      about.putIfAbsent(row.get(0), row.get(1));
    }
  }

  boolean isEmpty() {
    return about.isEmpty() && entries.isEmpty();
  }

  String valueOf(String tag) {
    return about.getOrDefault(tag, "");
  }

  SavedList asList(String name) {
    return new SavedList(
        name,
        valueOf(LANGUAGE),
        entries,
        Forms.valueOf(about.getOrDefault(FORMS, Forms.AS_WRITTEN.name())));
  }
}
