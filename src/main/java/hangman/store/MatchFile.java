package hangman.store;

import hangman.store.files.Disk;
import hangman.store.files.Format;
import hangman.store.files.Journal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one saved match. Only the window that has its folder writes it, so it takes no lock,
 * and one thread at a time uses it.
 */
public final class MatchFile {
  private static final Format<List<String>> FORMAT =
      new Format<>("match", 2, true, MatchFile::numbered, row -> row);

  private final Path path;
  private final Journal<List<String>> journal;
  private int rowsWritten;

  /** What the file's length was left at; any other means that it must be written whole. */
  private long lengthWritten = -1;

  MatchFile(Disk disk, Path path) {
    this.path = path;
    journal = new Journal<>(disk, path, FORMAT);
  }

  /**
   * Hands each row in turn to {@code reader}, until it refuses one. A damaged file is set aside,
   * and the rows before the damage stay in use.
   *
   * @return where the file was put, if it is from a newer version
   */
  public Optional<Path> read(Predicate<List<String>> reader) {
    Optional<Path> newer = journal.moveAsideIfNewer();
    rowsWritten = 0;
    noteLength(
        journal.replayUntilRefused(
            row -> {
              int last = row.size() - 1;
              return row.get(last).equals(mark(rowsWritten++)) && reader.test(row.subList(0, last));
            }));
    return newer;
  }

  /**
   * Makes the file hold {@code count} rows, of which the first {@code unchanged} are as they were
   * last written or read. An earlier version's file is written whole, and so is one whose last
   * write failed.
   */
  public void write(int unchanged, int count, IntFunction<List<String>> rows) {
    boolean adding = unchanged == rowsWritten && lengthWritten == path.toFile().length();
    if (adding && count == rowsWritten) {
      return;
    }
    List<List<String>> numbered = new ArrayList<>();
    for (int index = adding ? unchanged : 0; index < count; index++) {
      List<String> row = new ArrayList<>(rows.apply(index));
      row.add(mark(index));
      numbered.add(row);
    }
    rowsWritten = count;
    noteLength(adding ? journal.append(numbered) : journal.replace(numbered));
  }

  private void noteLength(boolean canBeAddedTo) {
    lengthWritten = canBeAddedTo ? path.toFile().length() : -1;
  }

  /** Each row ends with its number and a stop, so that a lost line or a cut one is noticed. */
  private static String mark(int index) {
    return "#" + index + ".";
  }

  private static @Nullable List<String> numbered(List<String> fields) {
    String last = fields.get(fields.size() - 1);
    return fields.size() > 1 && last.startsWith("#") && last.endsWith(".") ? fields : null;
  }
}
