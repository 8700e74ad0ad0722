package hangman.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
  private static final Format<List<String>> FORMAT = new Numbered();

  private final Disk disk;
  private final Path path;
  private int rowsWritten;

  /** What the file's length was left at; any other means that it must be written whole. */
  private long lengthWritten = -1;

  private boolean unusable;

  MatchFile(Disk disk, Path path) {
    this.disk = disk;
    this.path = path;
  }

  /**
   * Hands each row in turn to {@code reader}, until it refuses one. A damaged file is set aside,
   * and the rows before the damage stay in use.
   *
   * @return where the file was put, if it is from a newer version
   */
  public Optional<Path> read(Predicate<List<String>> reader) {
    File file = path.toFile();
    if (!file.exists()) {
      return Optional.empty();
    }
    try {
      byte[] bytes = StoredFile.bytesOf(file, StoredFile.MAX_BYTES);
      Format.Contents<List<String>> contents = FORMAT.decode(bytes);
      if (contents.state() == Format.State.NEWER) {
        Path aside = SafeWrites.setAside(disk, path, "newer", bytes);
        Files.delete(path);
        return Optional.of(aside);
      }
      List<List<String>> rows = contents.rows();
      int sound = 0;
      while (sound < rows.size() && isTaken(rows.get(sound), sound, reader)) {
        sound++;
      }
      if (sound < rows.size() || contents.state() == Format.State.DAMAGED) {
        disk.report(StoreProblem.Kind.SET_ASIDE, SafeWrites.setAside(disk, path, "damaged", bytes));
        SafeWrites.replace(disk, path, FORMAT.encodeFile(rows.subList(0, sound)));
      } else if (FORMAT.isCurrent(Arrays.copyOf(bytes, SafeWrites.HEAD_BYTES))
          && bytes[bytes.length - 1] == '\n') {
        rowsWritten = sound;
        lengthWritten = bytes.length;
      }
    } catch (IOException e) {
      unusable = true;
      disk.report(StoreProblem.Kind.CANNOT_READ, path);
    }
    return Optional.empty();
  }

  private static boolean isTaken(List<String> row, int index, Predicate<List<String>> reader) {
    int last = row.size() - 1;
    return row.get(last).equals(Numbered.mark(index)) && reader.test(row.subList(0, last));
  }

  /**
   * Makes the file hold {@code count} rows, of which the first {@code unchanged} are as they were
   * last written or read. A write that fails is tried again, whole, with the next.
   */
  public void write(int unchanged, int count, IntFunction<List<String>> rows) {
    boolean adding = unchanged == rowsWritten && lengthWritten == path.toFile().length();
    if (unusable || (adding && count == rowsWritten)) {
      return;
    }
    List<List<String>> numbered = new ArrayList<>();
    for (int index = adding ? unchanged : 0; index < count; index++) {
      List<String> row = new ArrayList<>(rows.apply(index));
      row.add(Numbered.mark(index));
      numbered.add(row);
    }
    try {
      byte[] bytes = adding ? FORMAT.encodeRows(numbered) : FORMAT.encodeFile(numbered);
      if (adding) {
        disk.write(path, bytes, true);
      } else {
        SafeWrites.replace(disk, path, bytes);
      }
      lengthWritten = bytes.length + (adding ? lengthWritten : 0);
      rowsWritten = count;
    } catch (IOException e) {
      lengthWritten = -1;
      disk.report(StoreProblem.Kind.CANNOT_SAVE, path);
    }
  }

  /** Each row ends with its number and a stop, so that a lost line or a cut one is noticed. */
  private static final class Numbered extends Format<List<String>> {
    Numbered() {
      super("match", true);
    }

    static String mark(int index) {
      return "#" + index + ".";
    }

    @Override
    @Nullable List<String> row(List<String> fields) {
      String last = fields.get(fields.size() - 1);
      return fields.size() > 1 && last.startsWith("#") && last.endsWith(".") ? fields : null;
    }

    @Override
    List<String> fields(List<String> row) {
      return row;
    }
  }
}
