package hangman.store;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The moves made at each day's word. */
public final class DailyFile {
  private final Disk disk;
  private final StoredFile<Row> file;

  /** One event of the word of {@code date}, with the local date on which it happened. */
  public record Row(String language, LocalDate date, LocalDate playedOn, List<String> event) {}

  DailyFile(Disk disk) {
    this.disk = disk;
    file = new StoredFile<>(disk, disk.home().resolve("daily.txt"), new Rows());
  }

  public List<Row> read() {
    return file.read();
  }

  public void add(Row row) {
    disk.locked(() -> file.append(row));
  }

  public List<Row> update(Function<List<Row>, List<Row>> rowsToAdd) {
    rowsToAdd.apply(read()).forEach(this::add);
    return read();
  }

  public void keepOnly(Predicate<Row> wanted) {
    disk.locked(
        () -> {
          List<Row> rows = file.edit();
          return rows.removeIf(wanted.negate()) && file.replace(rows);
        });
  }

  /** A mark ends each line, so that one cut short is not taken for a shorter event. */
  private static final class Rows extends Format<Row> {
    private static final String MARK = ".";
    private static final int BEFORE_EVENT = 3;

    Rows() {
      super("daily", true);
    }

    @Override
    @Nullable Row row(List<String> fields) {
      int last = fields.size() - 1;
      if (last <= BEFORE_EVENT || !fields.get(last).equals(MARK)) {
        return null;
      }
      try {
        return new Row(
            fields.get(0),
            LocalDate.parse(fields.get(1)),
            LocalDate.parse(fields.get(2)),
            List.copyOf(fields.subList(BEFORE_EVENT, last)));
      } catch (DateTimeException e) {
        return null;
      }
    }

    @Override
    List<String> fields(Row row) {
      List<String> fields =
          new ArrayList<>(List.of(row.language, row.date.toString(), row.playedOn.toString()));
      fields.addAll(row.event);
      fields.add(MARK);
      return fields;
    }
  }
}
