package hangman.store.files;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Puts a whole file in place at once, so that neither a kill nor a full disk can leave a part. */
public final class SafeWrites {
  public static final String TEMPORARY = ".hangman-tmp";

  private static final long STALE_MILLIS = 60 * 60 * 1000;
  private static final int MOVE_TRIES = 25;
  private static final int MOVE_PAUSE_MILLIS = 20;

  /** Makes the new file, under a temporary name. */
  public interface Filler {
    void fill(Path temporary) throws IOException;
  }

  private SafeWrites() {}

  /** Leaves either the old file or the new one. The folder must exist. */
  public static void swapIn(Path file, Filler filler) throws IOException {
    // A name of its own, in case two copies are writing without a lock.
    Path temporary =
        file.resolveSibling(Long.toHexString(ThreadLocalRandom.current().nextLong()) + TEMPORARY);
    try {
      filler.fill(temporary);
      // Otherwise a power cut can leave an empty file in place of the old one.
      try (FileOutputStream written = new FileOutputStream(temporary.toFile(), true)) {
        written.getFD().sync();
      }
      move(temporary, file);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** Renames a file, in place of any that has the new name. */
  public static void move(Path from, Path to) throws IOException {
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

  /** Makes a file's folder, and removes what killed copies left there, as far as it can. */
  static void prepareFolderOf(Path target) throws IOException {
    Path folder = target.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    File[] files = folder.toAbsolutePath().toFile().listFiles();
    long stale = System.currentTimeMillis() - STALE_MILLIS;
    for (File file : files == null ? new File[0] : files) {
      if (file.getName().endsWith(TEMPORARY) && file.lastModified() < stale) {
        file.delete();
      }
    }
  }
}
