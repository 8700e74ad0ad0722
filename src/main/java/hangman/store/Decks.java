package hangman.store;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words dealt from each pack, so that none comes again until the pack is used up. */
public final class Decks {
  private final Disk disk;
  private final Map<String, StoredFile<String>> files = new HashMap<>();

  Decks(Disk disk) {
    this.disk = disk;
  }

  /**
   * Records and returns the first preferred word not yet dealt from the pack. If there is none,
   * forgets just the preferred words and deals the first that was not the last one dealt.
   *
   * @throws IllegalArgumentException if there are no preferred words
   */
  public String deal(String pack, List<String> preferred) {
    if (preferred.isEmpty()) {
      throw new IllegalArgumentException("no words to deal");
    }
    return disk.locked(() -> dealFrom(fileOf(pack), preferred));
  }

  /** Moves a pack's dealt words to its new id. */
  public void rename(String pack, String newPack) {
    disk.locked(
        () -> {
          List<String> dealt = fileOf(pack).edit();
          return !dealt.isEmpty() && fileOf(newPack).overwrite(dealt) && fileOf(pack).delete();
        });
  }

  private StoredFile<String> fileOf(String pack) {
    StoredFile<String> file = files.get(pack);
    if (file == null) {
      Path path = disk.home().resolve("decks").resolve(FileNames.of(pack));
      file = new StoredFile<>(disk, path, new Dealt());
      files.put(pack, file);
    }
    return file;
  }

  private static String dealFrom(StoredFile<String> file, List<String> preferred) {
    List<String> dealt = file.edit();
    Set<String> seen = new HashSet<>(dealt);
    for (String word : preferred) {
      if (!seen.contains(word)) {
        file.append(word);
        return word;
      }
    }
    String last = dealt.get(dealt.size() - 1);
    String next = preferred.stream().filter(word -> !word.equals(last)).findFirst().orElse(last);
    dealt.removeAll(new HashSet<>(preferred));
    dealt.add(next);
    file.replace(dealt);
    return next;
  }

  /** A mark follows each word, so that a line cut short is not taken for a shorter word. */
  private static final class Dealt extends Format<String> {
    private static final String MARK = ".";

    Dealt() {
      super("deck", true);
    }

    @Override
    @Nullable String row(List<String> fields) {
      return fields.size() == 2 && fields.get(1).equals(MARK) ? fields.get(0) : null;
    }

    @Override
    List<String> fields(String word) {
      return List.of(word, MARK);
    }
  }
}
