package hangman.store;

import hangman.store.Format.Contents;
import hangman.store.Format.State;
import hangman.store.StoreProblem.Kind;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The rows of one file. Once the file cannot or must not be written, changes stay in memory.
 *
 * <p>Reading needs no lock. The methods from {@link #edit} on run inside {@link Disk#locked}.
 */
final class StoredFile<T> {
  static final int MAX_BYTES = 256 << 20;
  private static final int HEAD_BYTES = 4096;

  /** More rows than this are written in pieces. */
  private static final int ROWS_AT_ONCE = 1000;

  private final Disk disk;
  private final Path path;
  private final Format<T> format;
  private final List<T> unsaved;

  /** Whether the unsaved rows stand in for the file's, rather than following them. */
  private volatile boolean superseded;

  private volatile boolean inMemory;

  StoredFile(Disk disk, Path path, Format<T> format) {
    this.disk = disk;
    this.path = path;
    this.format = format;
    unsaved = format.newRows();
  }

  /** The readable rows, leaving any damage for later. */
  List<T> peek() {
    return withUnsaved(load(MAX_BYTES).rows());
  }

  /** Like {@link #peek}, for the first few rows only; the last of them may be cut short. */
  List<T> head() {
    return withUnsaved(load(HEAD_BYTES).rows());
  }

  /** The readable rows. A damaged file is set aside, which takes the lock. */
  List<T> read() {
    Contents<T> contents = load(MAX_BYTES);
    return contents.state() == State.DAMAGED && !inMemory
        ? disk.locked(this::edit)
        : withUnsaved(contents.rows());
  }

  /** Deletes a file that has rows, which takes the lock. */
  void deleteIfThere() {
    if (!head().isEmpty()) {
      disk.locked(
          () -> {
            check();
            return delete();
          });
    }
  }

  private Contents<T> load(int limit) {
    List<T> rows = format.newRows();
    State state = scan(limit, rows::add);
    return new Contents<>(state, state == State.UNREADABLE ? format.newRows() : rows);
  }

  private State scan(int limit, Consumer<T> rows) {
    File file = path.toFile();
    if (superseded || !file.exists()) {
      return State.EMPTY;
    }
    try (InputStream in =
        limit == MAX_BYTES ? open(file) : new ByteArrayInputStream(bytesOf(file, limit))) {
      State state = format.decode(in, rows);
      if (state == State.NEWER) {
        disk.report(Kind.NEWER_VERSION, path);
      }
      return state;
    } catch (IOException e) {
      disk.report(Kind.CANNOT_READ, path);
      return State.UNREADABLE;
    }
  }

  static byte[] bytesOf(File file, int limit) throws IOException {
    try (InputStream in = open(file)) {
      return limit == MAX_BYTES ? in.readAllBytes() : in.readNBytes(limit);
    }
  }

  private static InputStream open(File file) throws IOException {
    // Opening a pipe would wait for ever.
    if (!file.isFile() || file.length() > MAX_BYTES) {
      throw new IOException("not an ordinary file");
    }
    return new FileInputStream(file);
  }

  private synchronized List<T> withUnsaved(List<T> rows) {
    if (superseded) {
      rows.clear();
    }
    rows.addAll(unsaved);
    return rows;
  }

  /** The rows, for changing. It finds out whether {@link #replace} or {@link #delete} is safe. */
  List<T> edit() {
    if (inMemory) {
      return peek();
    }
    Contents<T> contents = load(MAX_BYTES);
    if (contents.state() == State.UNREADABLE) {
      giveUp();
    } else if (contents.state() == State.NEWER) {
      inMemory = true;
    } else if (contents.state() == State.DAMAGED) {
      repair(contents.rows());
    }
    return contents.rows();
  }

  /** As {@link #edit}, for rows that are about to go, and so are not held if they are sound. */
  private void check() {
    if (!inMemory && scan(MAX_BYTES, row -> {}) != State.SOUND) {
      edit();
    }
  }

  /** Copies first, so that the readable rows are in place at every moment. */
  private void repair(List<T> readable) {
    try {
      Path aside = SafeWrites.asideOf(path, "damaged");
      SafeWrites.replace(
          disk,
          aside,
          out -> {
            try (InputStream damaged = open(path.toFile())) {
              damaged.transferTo(out);
            }
          });
      disk.report(Kind.SET_ASIDE, aside);
      write(readable);
    } catch (IOException | InvalidPathException e) {
      giveUp();
    }
  }

  private void write(List<T> rows) throws IOException {
    if (rows.size() > ROWS_AT_ONCE) {
      SafeWrites.replace(disk, path, out -> format.write(rows, out));
    } else {
      SafeWrites.replace(disk, path, format.encodeFile(rows));
    }
  }

  /** Follows {@link #edit}. Like the other changes, it says whether it reached the disk. */
  boolean replace(List<T> rows) {
    if (!inMemory) {
      try {
        write(rows);
        return true;
      } catch (IOException e) {
        giveUp();
      }
    }
    supersede(rows);
    return false;
  }

  /** Replaces the rows, whatever they were. */
  boolean overwrite(List<T> rows) {
    check();
    return replace(rows);
  }

  /** Follows {@link #edit}. */
  boolean delete() {
    if (!inMemory) {
      try {
        Files.deleteIfExists(path);
        return true;
      } catch (IOException e) {
        giveUp();
      }
    }
    supersede(List.of());
    return false;
  }

  boolean append(T row) {
    try {
      if (!inMemory && (SafeWrites.append(disk, path, format, row) || rewriteWith(row))) {
        return true;
      }
    } catch (IOException e) {
      giveUp();
    }
    synchronized (this) {
      unsaved.add(row);
    }
    return false;
  }

  private boolean rewriteWith(T row) throws IOException {
    // The start is enough to tell a newer version's file, however long it is.
    if (load(HEAD_BYTES).state() == State.NEWER) {
      inMemory = true;
    }
    List<T> rows = inMemory ? new ArrayList<>() : edit();
    if (inMemory) {
      return false;
    }
    rows.add(row);
    write(rows);
    return true;
  }

  private synchronized void supersede(List<T> rows) {
    unsaved.clear();
    unsaved.addAll(rows);
    superseded = true;
  }

  private void giveUp() {
    inMemory = true;
    disk.report(Kind.CANNOT_SAVE, path);
  }
}
