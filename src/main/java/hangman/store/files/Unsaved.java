package hangman.store.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The changes to a {@link Journal} that did not reach the disk.
 *
 * @param replacesFile whether the file's rows no longer count
 * @param change what becomes of each row in the file
 * @param rows the rows that follow the file's
 */
record Unsaved<T>(boolean replacesFile, Function<T, Optional<T>> change, List<T> rows) {
  static <T> Unsaved<T> nothing() {
    return new Unsaved<T>(false, Optional::of, List.of());
  }

  static <T> Unsaved<T> inPlaceOfFile(List<T> rows) {
    return new Unsaved<T>(true, Optional::of, rows);
  }

  Unsaved<T> plus(List<T> more) {
    return new Unsaved<>(
        replacesFile, change, Stream.concat(rows.stream(), more.stream()).toList());
  }

  /** Without the last of {@link #rows} that equals this one. */
  Unsaved<T> minus(T row) {
    List<T> rest = new ArrayList<>(rows);
    rest.remove(rest.lastIndexOf(row));
    return new Unsaved<>(replacesFile, change, rest);
  }

  Unsaved<T> then(Function<T, Optional<T>> next) {
    return new Unsaved<>(
        replacesFile,
        row -> change.apply(row).flatMap(next),
        rows.stream().flatMap(row -> next.apply(row).stream()).toList());
  }
}
