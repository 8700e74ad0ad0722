package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Ways to write that a kill or a full disk cannot turn into damage. */
final class SafeWrites {
  static final String TEMPORARY = ".hangman-tmp";
  private static final long STALE_MILLIS = 60 * 60 * 1000;
  private static final int MOVE_TRIES = 25;
  private static final int MOVE_PAUSE_MILLIS = 20;
  static final int HEAD_BYTES = 64;
  private static final int TAIL_BYTES = 8192;
  private static final int LAST_ROWS_BYTES = 32_768;
  private static final int PIECE_BYTES = 256 << 10;

  /** Writes the whole of a file. */
  interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  interface Filler {
    void fill(Path temporary) throws IOException;
  }

  private SafeWrites() {}

  /** Leaves either the old file or the new one. */
  static void replace(Disk disk, Path file, byte[] bytes) throws IOException {
    prepareFolderOf(file);
    swapIn(disk, file, bytes);
  }

  /** As the other, for contents that are too long to hold in memory. */
  static void replace(Disk disk, Path file, Contents contents) throws IOException {
    prepareFolderOf(file);
    swapIn(file, temporary -> writeInPieces(disk, temporary, contents));
  }

  private static void writeInPieces(Disk disk, Path file, Contents contents) throws IOException {
    OutputStream pieces =
        new OutputStream() {
          @Override
          public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int from, int count) throws IOException {
            disk.write(file, Arrays.copyOfRange(bytes, from, from + count), true);
          }
        };
    OutputStream out = new BufferedOutputStream(pieces, PIECE_BYTES);
    contents.writeTo(out);
    out.flush();
  }

  private static void prepareFolderOf(Path file) throws IOException {
    Path folder = file.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    sweep(folder);
  }

  /** As {@link #replace}, touching nothing else in the folder. */
  static void swapIn(Disk disk, Path file, byte[] bytes) throws IOException {
    swapIn(file, temporary -> disk.write(temporary, bytes, true));
  }

  static void swapIn(Path file, Filler filler) throws IOException {
    // A name of its own, in case two copies are writing without a lock.
    Path temporary =
        file.resolveSibling(Long.toHexString(ThreadLocalRandom.current().nextLong()) + TEMPORARY);
    try {
      filler.fill(temporary);
      try (FileOutputStream written = new FileOutputStream(temporary.toFile(), true)) {
        written.getFD().sync();
      }
      move(temporary, file);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void move(Path from, Path to) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (AtomicMoveNotSupportedException e) {
        Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
        return;
      } catch (FileSystemException e) {
        // Windows refuses for as long as a reader or a virus scanner has the file open.
        if (tries == MOVE_TRIES) {
          throw e;
        }
        Disk.pause(MOVE_PAUSE_MILLIS);
      }
    }
  }

  /** Removes what killed copies left behind, as far as it can. */
  private static void sweep(Path folder) {
    File[] files = folder.toAbsolutePath().toFile().listFiles();
    long stale = System.currentTimeMillis() - STALE_MILLIS;
    for (File file : files == null ? new File[0] : files) {
      if (file.getName().endsWith(TEMPORARY) && file.lastModified() < stale) {
        file.delete();
      }
    }
  }

  /** Writes a file's bytes under a name that is not in use, and gives that name. */
  static Path setAside(Disk disk, Path file, String why, byte[] bytes) throws IOException {
    Path aside = asideOf(file, why);
    replace(disk, aside, bytes);
    return aside;
  }

  /** A name beside a file's own that is not in use. */
  static Path asideOf(Path file, String why) {
    for (int number = 1; ; number++) {
      Path aside = file.resolveSibling(file.getFileName() + "." + why + "-" + number);
      if (!Files.exists(aside, LinkOption.NOFOLLOW_LINKS)) {
        return aside;
      }
    }
  }

  /** Adds a row, reading only the file's two ends; false if they show it must be read whole. */
  static <T> boolean append(Disk disk, Path file, Format<T> format, T row) throws IOException {
    End end = End.of(file, format, TAIL_BYTES);
    byte[] tail = end.bytes;
    long length = end.fileLength;
    int lineStart = tail.length;
    while (lineStart > 0 && tail[lineStart - 1] != '\n') {
      lineStart--;
    }
    if (lineStart == 0) {
      return false;
    }
    int unended = tail.length - lineStart;
    if (unended > 0 && format.decodeRow(new String(tail, lineStart, unended, UTF_8)) == null) {
      length -= unended;
      unended = 0;
      truncate(file, length);
    }
    try {
      disk.write(file, format.encodeRow(row, unended == 0), true);
    } catch (IOException e) {
      // The caller keeps the row in memory, so no part of it may stay here too.
      truncate(file, length);
      throw e;
    }
    return true;
  }

  /** The last few hundred rows of a file. */
  static <T> List<T> lastRows(Path file, Format<T> format) throws IOException {
    String end = new String(End.of(file, format, LAST_ROWS_BYTES).bytes, UTF_8);
    // The first line is the title, or is cut short.
    return end.lines().skip(1).map(format::decodeRow).filter(Objects::nonNull).toList();
  }

  /** Cuts a row off the end of a file; false if it is not the last. */
  static <T> boolean removeLast(Path file, Format<T> format, T row) throws IOException {
    byte[] line = format.encodeRow(row, false);
    End end = End.of(file, format, line.length);
    boolean last = Arrays.equals(end.bytes, line);
    if (last) {
      truncate(file, end.fileLength - line.length + 1);
    }
    return last;
  }

  /** The last bytes of a file; none unless it is an ordinary file of this version. */
  private static final class End {
    byte[] bytes = {};
    long fileLength;

    static End of(Path file, Format<?> format, int most) throws IOException {
      End end = new End();
      if (Files.isRegularFile(file)) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
          end.fileLength = in.length();
          byte[] head = new byte[(int) Math.min(end.fileLength, HEAD_BYTES)];
          in.readFully(head);
          if (format.isCurrent(head)) {
            end.bytes = new byte[(int) Math.min(end.fileLength, most)];
            in.seek(end.fileLength - end.bytes.length);
            in.readFully(end.bytes);
          }
        }
      }
      return end;
    }
  }

  private static void truncate(Path file, long length) throws IOException {
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.setLength(Math.min(length, out.length()));
    }
  }
}
