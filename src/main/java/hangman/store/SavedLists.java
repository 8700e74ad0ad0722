package hangman.store;

import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The player's own lists, one file each. A name is any text of up to 80 characters. */
public final class SavedLists {
  private static final String NAME = "name";
  private static final String LANGUAGE = "language";
  private static final String WORD = "word";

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
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    List<Entry> entries =
        rows.stream()
            .filter(row -> row.get(0).equals(WORD))
            .map(row -> new Entry(row.get(1), row.size() > 2 ? row.get(2) : ""))
            .toList();
    return Optional.of(new SavedList(name, valueOf(LANGUAGE, rows).orElse(""), entries));
  }

  /** Replaces any list of the same name, and says whether it reached the disk. */
  public boolean save(SavedList list) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(NAME, list.name()));
    rows.add(List.of(LANGUAGE, list.language()));
    list.entries().forEach(entry -> rows.add(List.of(WORD, entry.word(), entry.clue())));
    StoredFile<List<String>> file = file(pathOf(list.name()));
    return disk.locked(
        () -> {
          file.edit();
          return file.replace(rows);
        });
  }

  public void delete(String name) {
    StoredFile<List<String>> file = file(pathOf(name));
    if (!file.head().isEmpty()) {
      disk.locked(
          () -> {
            file.edit();
            return file.delete();
          });
    }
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
        valueOf(NAME, rows).filter(name -> path.equals(usualPath(name))).orElse(stem(path)));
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
    return files.computeIfAbsent(path, key -> new StoredFile<>(disk, key, new Tagged()));
  }

  private static String stem(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.substring(0, name.length() - FileNames.EXTENSION.length());
  }

  private static Optional<String> valueOf(String tag, List<List<String>> rows) {
    return rows.stream().filter(row -> row.get(0).equals(tag)).findFirst().map(row -> row.get(1));
  }

  private static final class Tagged extends Format<List<String>> {
    Tagged() {
      super("list", false);
    }

    @Override
    @Nullable List<String> row(List<String> fields) {
      boolean valid =
          switch (fields.get(0)) {
            case NAME, LANGUAGE -> fields.size() == 2;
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
}
