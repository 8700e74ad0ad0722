package hangman.store;

import hangman.store.Format.State;
import hangman.store.StoreProblem.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * As {@link StoredFile}, for a file that is too long to load: it is read and copied line by line.
 *
 * <p>Reading needs no lock. The methods from {@link #append} on run inside {@link Disk#locked}, so
 * they parse only the lines that they may have to change.
 */
final class LongFile<T> {
  private final Disk disk;
  private final Path path;
  private final Format<T> format;
  private final AtomicInteger edition = new AtomicInteger();
  private final List<T> unsaved = new CopyOnWriteArrayList<>();

  /** What the changes that could not be saved make of each row in the file. */
  private volatile Function<T, Optional<T>> unsavedChange = Optional::of;

  private volatile boolean inMemory;

  LongFile(Disk disk, Path path, Format<T> format) {
    this.disk = disk;
    this.path = path;
    this.format = format;
  }

  Bookmark start() {
    return new Bookmark(edition.get());
  }

  /** Whether rows have only been added since, so that reading can go on from there. */
  boolean holds(Bookmark mark) {
    return mark.edition == edition.get() && mark.holdsIn(path);
  }

  long bytesAfter(Bookmark mark) {
    return path.toFile().length() - mark.offset;
  }

  /** Gives the rows after a bookmark, and moves it. Damage is set aside, which takes the lock. */
  void readOn(Bookmark mark, Consumer<T> rows) {
    try {
      scan(mark, row -> unsavedChange.apply(row).ifPresent(rows));
    } catch (IOException e) {
      disk.report(Kind.CANNOT_READ, path);
    }
    List<T> kept = List.copyOf(unsaved);
    while (mark.unsavedRead < kept.size()) {
      rows.accept(kept.get(mark.unsavedRead++));
    }
    if (!mark.damage.isEmpty() && !inMemory) {
      disk.locked(() -> holds(mark) && saves(() -> mend(mark)));
    }
  }

  private void scan(Bookmark mark, Consumer<T> rows) throws IOException {
    mark.lookAt(path);
    try (StoredLines lines = StoredLines.of(path, mark.offset)) {
      while (lines.next()) {
        String text = lines.text();
        boolean first = mark.offset == 0;
        if (first && isNewer(text)) {
          return;
        }
        T row = format.decodeRow(text);
        if (first ? format.stateOf(text.strip()) != State.SOUND : row == null && !text.isBlank()) {
          if (!first && !lines.isEnded()) {
            // Torn by a kill, or being written at this moment.
            return;
          }
          mark.damage.set(mark.line);
        }
        mark.pass(lines, text);
        if (row != null) {
          rows.accept(row);
        }
      }
    }
  }

  private boolean isNewer(String firstLine) {
    boolean newer = format.stateOf(firstLine.strip()) == State.NEWER;
    if (newer) {
      inMemory = true;
      disk.report(Kind.NEWER_VERSION, path);
    }
    return newer;
  }

  /** Whether a row is there; at once, if it is among the last. */
  boolean contains(T row) {
    return unsaved.contains(row) || lastRows().contains(row) || lastOffsetOf(row) >= 0;
  }

  /** The last few hundred rows of the file. */
  List<T> lastRows() {
    List<T> rows = new ArrayList<>();
    try {
      SafeWrites.lastRows(path, format)
          .forEach(row -> unsavedChange.apply(row).ifPresent(rows::add));
    } catch (IOException e) {
      disk.report(Kind.CANNOT_READ, path);
    }
    return rows;
  }

  private long lastOffsetOf(T row) {
    return lastOffset(format.fields(row).get(0), row::equals);
  }

  /** Where the last row starts that has a field and passes a test, or -1. */
  private long lastOffset(String field, Predicate<T> test) {
    Predicate<String> mayHold = mayHold(field);
    long found = -1;
    try (StoredLines lines = StoredLines.of(path, 0)) {
      while (lines.next() && !(lines.offset() == 0 && isNewer(lines.text()))) {
        String text = lines.text();
        T row = mayHold.test(text) ? format.decodeRow(text) : null;
        if (row != null && unsavedChange.apply(row).filter(test).isPresent()) {
          found = lines.offset();
        }
      }
    } catch (IOException e) {
      disk.report(Kind.CANNOT_READ, path);
    }
    return found;
  }

  /** Rules out, without parsing them, most lines that do not have a field. */
  private static Predicate<String> mayHold(String field) {
    return line -> line.contains(field) || line.indexOf('\\') >= 0;
  }

  boolean append(T row) {
    boolean saved =
        saves(
            () -> {
              if (!SafeWrites.append(disk, path, format, row)) {
                rewriteWith(row);
              }
            });
    if (!saved) {
      unsaved.add(row);
    }
    return saved;
  }

  /** For a file that is missing, or whose two ends are not as this version writes them. */
  private void rewriteWith(T row) throws IOException {
    Bookmark mark = start();
    try {
      scan(mark, each -> {});
    } catch (IOException e) {
      disk.report(Kind.CANNOT_READ, path);
      throw e;
    }
    if (!inMemory && !mark.damage.isEmpty()) {
      mend(mark);
    }
    if (!inMemory) {
      rewrite((lines, number, out) -> lines.copyTo(out), List.of(row), mark.offset == 0);
    }
  }

  /** Takes out the last row that equals this one, and says whether there was one. */
  boolean remove(T row) {
    try {
      int kept = unsaved.lastIndexOf(row);
      if (kept >= 0) {
        unsaved.remove(kept);
        return true;
      }
      return cutsOff(row) || cutsOut(row);
    } finally {
      edition.incrementAndGet();
    }
  }

  private boolean cutsOff(T row) {
    try {
      return !inMemory && SafeWrites.removeLast(path, format, row);
    } catch (IOException e) {
      giveUp();
      return false;
    }
  }

  private boolean cutsOut(T row) {
    long offset = lastOffsetOf(row);
    LineCopier others =
        (lines, number, out) -> {
          if (lines.offset() != offset) {
            lines.copyTo(out);
          }
        };
    if (offset >= 0 && !saves(() -> rewrite(others, List.of(), false))) {
      unsavedChange = unsavedChange.andThen(kept -> kept.filter(other -> !other.equals(row)));
    }
    return offset >= 0;
  }

  /** Changes rows, and says whether that reached the disk. Only rows with {@code field} change. */
  boolean change(String field, UnaryOperator<T> change) {
    Predicate<String> mayHold = mayHold(field);
    LineCopier changed =
        (lines, number, out) -> {
          String text = lines.text();
          T row = mayHold.test(text) ? format.decodeRow(text) : null;
          if (row == null) {
            lines.copyTo(out);
          } else {
            out.write(format.encodeRow(change.apply(row), true));
          }
        };
    boolean any = lastOffset(field, row -> !change.apply(row).equals(row)) >= 0;
    boolean saved = any && saves(() -> rewrite(changed, List.of(), false));
    if (any && !saved) {
      unsavedChange = unsavedChange.andThen(kept -> kept.map(change));
    }
    if (any || !unsaved.isEmpty()) {
      unsaved.replaceAll(change);
      edition.incrementAndGet();
    }
    return saved;
  }

  /** Deletes every row, and says whether that reached the disk. */
  boolean clear() {
    // Deleting needs no room, so it is tried even when the disk has been found full.
    boolean deleted = false;
    try {
      if (!startsNewer()) {
        Files.deleteIfExists(path);
        deleted = true;
      }
    } catch (IOException e) {
      giveUp();
    }
    unsavedChange = deleted ? Optional::of : row -> Optional.empty();
    unsaved.clear();
    edition.incrementAndGet();
    return deleted;
  }

  private boolean startsNewer() throws IOException {
    try (StoredLines lines = StoredLines.of(path, 0)) {
      return lines.next() && isNewer(lines.text());
    }
  }

  /** Copies first, so that the readable rows are in place at every moment. */
  private void mend(Bookmark mark) throws IOException {
    Path aside = SafeWrites.asideOf(path, "damaged");
    SafeWrites.replace(disk, aside, out -> Files.copy(path, out));
    disk.report(Kind.SET_ASIDE, aside);
    rewrite(
        (lines, number, out) -> {
          if (!mark.damage.get(number) || format.decodeRow(lines.text()) != null) {
            lines.copyTo(out);
          }
        },
        List.of(),
        mark.damage.get(0));
  }

  /** The first line is copied like any other, so damage to it is left for {@link #mend}. */
  private void rewrite(LineCopier copier, List<T> more, boolean withTitle) throws IOException {
    SafeWrites.replace(
        disk,
        path,
        out -> {
          if (withTitle) {
            out.write(format.encodeFile(List.of()));
          }
          try (StoredLines lines = StoredLines.of(path, 0)) {
            for (int number = 0; lines.next(); number++) {
              boolean torn =
                  number > 0 && !lines.isEnded() && format.decodeRow(lines.text()) == null;
              if (!torn) {
                copier.copy(lines, number, out);
              }
            }
          }
          out.write(format.encodeRows(more));
        });
    edition.incrementAndGet();
  }

  /** Writes, unless changes are being kept in memory; a failure has them kept so from now on. */
  private boolean saves(Writing writing) {
    try {
      if (!inMemory) {
        writing.run();
      }
    } catch (IOException | InvalidPathException e) {
      giveUp();
    }
    return !inMemory;
  }

  private void giveUp() {
    inMemory = true;
    disk.report(Kind.CANNOT_SAVE, path);
  }

  private interface Writing {
    void run() throws IOException;
  }

  private interface LineCopier {
    void copy(StoredLines lines, int number, OutputStream out) throws IOException;
  }
}
