package hangman.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The list that was in a window's editor and has not been saved. */
public final class DraftFile {
  private final Disk disk;
  private final StoredFile<List<String>> file;

  /** {@code replaces} names the saved list that this is an edit of, or is empty. */
  public record Draft(SavedList list, String replaces) {}

  DraftFile(Disk disk, Path path) {
    this.disk = disk;
    file = new StoredFile<>(disk, path, new ListFormat(true));
  }

  public Optional<Draft> load() {
    ListRows rows = ListRows.of(file.read());
    SavedList list = rows.asList(rows.valueOf(ListFormat.NAME).orElse(""));
    return list.entries().isEmpty()
        ? Optional.empty()
        : Optional.of(new Draft(list, rows.valueOf(ListFormat.REPLACES).orElse("")));
  }

  public void save(Draft draft) {
    List<List<String>> rows = ListRows.of(draft.list());
    rows.add(0, List.of(ListFormat.REPLACES, draft.replaces()));
    disk.locked(() -> file.overwrite(rows));
  }

  public void delete() {
    file.deleteIfThere();
  }
}
