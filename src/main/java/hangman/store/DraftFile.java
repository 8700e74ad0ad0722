package hangman.store;

import hangman.store.files.Disk;
import hangman.store.files.Journal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The list that was in a window's editor and has not been saved. */
public final class DraftFile {
  private final Disk disk;
  private final Journal<List<String>> file;

  /** {@code replaces} names the saved list that this is an edit of, or is empty. */
  public record Draft(SavedList list, String replaces) {}

  DraftFile(Disk disk, Path path) {
    this.disk = disk;
    file = new Journal<>(disk, path, ListRows.DRAFT);
  }

  public Optional<Draft> load() {
    ListRows rows = ListRows.read(file);
    SavedList list = rows.asList(rows.valueOf(ListRows.NAME));
    return list.entries().isEmpty()
        ? Optional.empty()
        : Optional.of(new Draft(list, rows.valueOf(ListRows.REPLACES)));
  }

  /** Says whether it reached the disk. */
  public boolean save(Draft draft) {
    List<String> replaces = List.of(ListRows.REPLACES, draft.replaces());
    return disk.locked(() -> file.replace(ListRows.of(List.of(replaces), draft.list())));
  }

  public void delete() {
    if (!file.firstRows(1).isEmpty()) {
      disk.locked(file::delete);
    }
  }
}
