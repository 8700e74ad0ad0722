package hangman.store;

import hangman.words.Entry;
import hangman.words.PackedEntries;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The rows of a list's file: the few that describe it, and then its words, which are packed. */
final class ListRows extends AbstractList<List<String>> {
  private final List<List<String>> about = new ArrayList<>();
  private PackedEntries entries = new PackedEntries();

  static ListRows of(SavedList list) {
    ListRows rows = new ListRows();
    rows.add(List.of(ListFormat.NAME, list.name()));
    rows.add(List.of(ListFormat.LANGUAGE, list.language()));
    rows.entries = PackedEntries.editable(list.entries());
    return rows;
  }

  static ListRows of(List<List<String>> rows) {
    ListRows copy = new ListRows();
    copy.addAll(rows);
    return copy;
  }

  SavedList asList(String name) {
    return new SavedList(name, valueOf(ListFormat.LANGUAGE).orElse(""), entries);
  }

  Optional<String> valueOf(String tag) {
    return about.stream().filter(row -> row.get(0).equals(tag)).findFirst().map(row -> row.get(1));
  }

  /** A word goes after the other words, wherever it is put. */
  @Override
  public void add(int index, List<String> row) {
    if (row.get(0).equals(ListFormat.WORD)) {
      entries.add(new Entry(row.get(1), row.size() > 2 ? row.get(2) : ""));
    } else {
      about.add(Math.min(index, about.size()), row);
    }
  }

  @Override
  public boolean addAll(Collection<? extends List<String>> rows) {
    if (isEmpty() && rows instanceof ListRows packed) {
      about.addAll(packed.about);
      entries = PackedEntries.editable(packed.entries);
      return !isEmpty();
    }
    return super.addAll(rows);
  }

  @Override
  public void clear() {
    about.clear();
    entries = new PackedEntries();
  }

  @Override
  public List<String> get(int index) {
    if (index < about.size()) {
      return about.get(index);
    }
    Entry entry = entries.get(index - about.size());
    return List.of(ListFormat.WORD, entry.word(), entry.clue());
  }

  @Override
  public int size() {
    return about.size() + entries.size();
  }
}
