package hangman.store;

import hangman.store.files.Disk;
import hangman.store.files.Format;
import hangman.store.files.Journal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The player's settings, as text by key. */
public final class SettingsFile {
  private static final Format<List<String>> FORMAT =
      Format.ofFields("settings", row -> row.size() == 2);

  private final Disk disk;
  private final Journal<List<String>> file;

  SettingsFile(Disk disk) {
    this.disk = disk;
    file = new Journal<>(disk, disk.home().resolve("settings.txt"), FORMAT);
  }

  /** The launch waits for this, so it takes no lock: damage is set aside by the next save. */
  public Map<String, String> load() {
    Map<String, String> values = new LinkedHashMap<>();
    for (List<String> row : file.firstRows(Integer.MAX_VALUE)) {
      values.put(row.get(0), row.get(1));
    }
    return values;
  }

  /** Changes one key and keeps the rest, whichever copy or version of the game wrote them. */
  public void save(String key, String value) {
    disk.locked(
        () -> {
          Map<String, String> values = load();
          values.put(key, value);
          List<List<String>> rows = new ArrayList<>();
          values.forEach((k, v) -> rows.add(List.of(k, v)));
          return file.replace(rows);
        });
  }
}
