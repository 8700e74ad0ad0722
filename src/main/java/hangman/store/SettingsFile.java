package hangman.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The player's settings, as text by key. */
public final class SettingsFile {
  private final Disk disk;
  private final StoredFile<List<String>> file;

  SettingsFile(Disk disk) {
    this.disk = disk;
    file = new StoredFile<>(disk, disk.home().resolve("settings.txt"), new Pairs());
  }

  /** The launch waits for this, so it takes no lock: damage is set aside by the next save. */
  public Map<String, String> load() {
    return toMap(file.peek());
  }

  /** Changes one key and keeps the rest, whichever copy or version of the game wrote them. */
  public void save(String key, String value) {
    disk.locked(
        () -> {
          Map<String, String> values = toMap(file.edit());
          values.put(key, value);
          List<List<String>> rows = new ArrayList<>();
          values.forEach((k, v) -> rows.add(List.of(k, v)));
          return file.replace(rows);
        });
  }

  private static Map<String, String> toMap(List<List<String>> rows) {
    Map<String, String> values = new LinkedHashMap<>();
    for (List<String> row : rows) {
      values.put(row.get(0), row.get(1));
    }
    return values;
  }

  private static final class Pairs extends Format<List<String>> {
    Pairs() {
      super("settings", false);
    }

    @Override
    @Nullable List<String> row(List<String> fields) {
      return fields.size() == 2 ? fields : null;
    }

    @Override
    List<String> fields(List<String> row) {
      return row;
    }
  }
}
