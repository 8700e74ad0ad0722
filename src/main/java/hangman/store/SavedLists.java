package hangman.store;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The player's own lists, one file each. A name is any text of up to 80 characters. */
public final class SavedLists {

  private final Disk disk;
  private final Path folder;
  private final Map<Path, StoredFile<List<String>>> files = new ConcurrentHashMap<>();

  SavedLists(Disk disk) {
    this.disk = disk;
    folder = disk.home().resolve("lists");
  }

  /** In alphabetical order. Only the start of each file is read. */
  public List<String> names() {
    Set<String> names = new HashSet<>();
    for (Path path : paths()) {
      nameOf(path).ifPresent(names::add);
    }
    Collator collator = Collator.getInstance(Locale.ROOT);
    Comparator<String> alphabetical = collator::compare;
    return names.stream().sorted(alphabetical.thenComparing(Comparator.naturalOrder())).toList();
  }

  public Optional<SavedList> load(String name) {
    List<List<String>> rows = file(pathOf(name)).read();
    return rows.isEmpty() ? Optional.empty() : Optional.of(ListRows.of(rows).asList(name));
  }

  /** Replaces any list of the same name, and says whether it reached the disk. */
  public boolean save(SavedList list) {
    StoredFile<List<String>> file = file(pathOf(list.name()));
    return disk.locked(() -> file.overwrite(ListRows.of(list)));
  }

  public void delete(String name) {
    file(pathOf(name)).deleteIfThere();
  }

  /** A file that was renamed by hand, or has lost its name line, goes by its file name. */
  private Optional<String> nameOf(Path path) {
    List<List<String>> rows = file(path).head();
    if (rows.isEmpty()) {
      // Either there is no list, or its start is damaged and it has to be set aside.
      rows = file(path).read();
    }
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        ListRows.of(rows)
            .valueOf(ListFormat.NAME)
            .filter(name -> path.equals(usualPath(name)))
            .orElse(stem(path)));
  }

  private Path pathOf(String name) {
    return paths().stream()
        .filter(path -> stem(path).equals(name) && nameOf(path).equals(Optional.of(name)))
        .findFirst()
        .orElse(usualPath(name));
  }

  private Path usualPath(String name) {
    return folder.resolve(FileNames.of(name));
  }

  /** The files on disk, and those that may be in memory only. */
  private Set<Path> paths() {
    Set<Path> paths = new HashSet<>(files.keySet());
    if (Files.exists(folder)) {
      // macOS leaves a hidden "._" twin beside each file on a memory stick.
      try (DirectoryStream<Path> listing =
          Files.newDirectoryStream(folder, "[!.]*" + FileNames.EXTENSION)) {
        listing.forEach(paths::add);
      } catch (IOException | DirectoryIteratorException e) {
        disk.report(StoreProblem.Kind.CANNOT_READ, folder);
      }
    }
    return paths;
  }

  private StoredFile<List<String>> file(Path path) {
    return files.computeIfAbsent(path, key -> new StoredFile<>(disk, key, new ListFormat(false)));
  }

  private static String stem(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.substring(0, name.length() - FileNames.EXTENSION.length());
  }
}
