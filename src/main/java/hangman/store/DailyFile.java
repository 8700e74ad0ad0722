package hangman.store;

import hangman.store.files.Disk;
import hangman.store.files.Format;
import hangman.store.files.Journal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The moves made at each day's word. */
public final class DailyFile {
  /** It ends each line, so that one cut short is not taken for a shorter event. */
  private static final String MARK = ".";

  private static final int BEFORE_EVENT = 3;
  private static final Format<Row> FORMAT =
      new Format<>("daily", 1, true, DailyFile::row, DailyFile::fields);

  private final Disk disk;
  private final Journal<Row> file;

  /** One event of the word of {@code date}, with the local date on which it happened. */
  public record Row(String language, LocalDate date, LocalDate playedOn, List<String> event) {}

  DailyFile(Disk disk) {
    this.disk = disk;
    file = new Journal<>(disk, disk.home().resolve("daily.txt"), FORMAT);
  }

  public List<Row> read() {
    return file.read();
  }

  /**
   * Adds the rows that {@code rowsToAdd} gives for those there are, with no other copy of the game
   * writing in between, and returns them all.
   */
  public List<Row> update(Function<List<Row>, List<Row>> rowsToAdd) {
    return disk.locked(
        () -> {
          List<Row> rows = file.read();
          List<Row> added = rowsToAdd.apply(List.copyOf(rows));
          if (!added.isEmpty()) {
            file.append(added);
            rows.addAll(added);
          }
          return rows;
        });
  }

  public void keepOnly(Predicate<Row> wanted) {
    disk.locked(
        () -> {
          List<Row> rows = file.read();
          return rows.removeIf(wanted.negate()) && file.replace(rows);
        });
  }

  private static @Nullable Row row(List<String> fields) {
    int last = fields.size() - 1;
    if (last <= BEFORE_EVENT || !fields.get(last).equals(MARK)) {
      return null;
    }
    return new Row(
        fields.get(0),
        LocalDate.parse(fields.get(1)),
        LocalDate.parse(fields.get(2)),
        List.copyOf(fields.subList(BEFORE_EVENT, last)));
  }

  private static List<String> fields(Row row) {
    List<String> fields =
        new ArrayList<>(List.of(row.language, row.date.toString(), row.playedOn.toString()));
    fields.addAll(row.event);
    fields.add(MARK);
    return fields;
  }
}
