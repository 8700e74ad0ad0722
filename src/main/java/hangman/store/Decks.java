package hangman.store;

import hangman.store.files.Disk;
import hangman.store.files.FileNames;
import hangman.store.files.Format;
import hangman.store.files.Journal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words dealt from each pack, so that none comes again until the pack is used up. */
public final class Decks {
  /** It follows each word, so that a line cut short is not taken for a shorter word. */
  private static final String MARK = ".";

  static final Format<String> FORMAT =
      new Format<>(
          "deck",
          1,
          true,
          row -> row.size() == 2 && row.get(1).equals(MARK) ? row.get(0) : null,
          word -> List.of(word, MARK));

  private final Disk disk;
  private final Map<String, Journal<String>> files = new HashMap<>();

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
          List<String> dealt = fileOf(pack).read();
          return !dealt.isEmpty() && fileOf(newPack).replace(dealt) && fileOf(pack).delete();
        });
  }

  private Journal<String> fileOf(String pack) {
    Path path = disk.home().resolve("decks").resolve(FileNames.of(pack));
    return files.computeIfAbsent(pack, key -> new Journal<>(disk, path, FORMAT));
  }

  private static String dealFrom(Journal<String> file, List<String> preferred) {
    List<String> dealt = file.read();
    Set<String> seen = new HashSet<>(dealt);
    for (String word : preferred) {
      if (!seen.contains(word)) {
        file.append(List.of(word));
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
}
