package hangman.store;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The home folder: who may write in it, and who hears of trouble. Tests extend it to add faults.
 */
class Disk {
  /** One for the whole JVM, because closing any handle on a file drops the process's POSIX lock. */
  private static final Object WRITER = new Object();

  private static final long PATIENCE_NANOS = 3_000_000_000L;

  private final Path home;
  private final Consumer<StoreProblem> onProblem;
  private final Set<String> reported = new HashSet<>();
  private final Queue<StoreProblem> untold = new ArrayDeque<>();
  private boolean holderIsStuck;

  Disk(Path home, Consumer<StoreProblem> onProblem) {
    this.home = home;
    this.onProblem = onProblem;
  }

  final Path home() {
    return home;
  }

  /** Does the work while no other thread or copy of the game writes. Calls do not nest. */
  final <T> T locked(Supplier<T> work) {
    T result;
    synchronized (WRITER) {
      FileOutputStream lockFile = lock();
      try {
        result = work.get();
      } finally {
        release(lockFile);
      }
    }
    tell();
    return result;
  }

  private @Nullable FileOutputStream lock() {
    FileOutputStream lockFile = null;
    try {
      if (!Files.isDirectory(home)) {
        Files.createDirectories(home);
      }
      lockFile = new FileOutputStream(home.resolve("lock").toFile(), true);
      // A stuck holder is waited for once, and not again until it has let go.
      long deadline = System.nanoTime() + (holderIsStuck ? 0 : PATIENCE_NANOS);
      boolean held = acquire(lockFile.getChannel());
      while (!held && System.nanoTime() - deadline < 0) {
        pause(1);
        held = acquire(lockFile.getChannel());
      }
      holderIsStuck = !held;
      return lockFile;
    } catch (IOException e) {
      // Some network drives have no locks. If the disk is at fault, the write will say so.
      return lockFile;
    }
  }

  private boolean acquire(FileChannel channel) throws IOException {
    try {
      return tryLock(channel) != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  static void release(@Nullable FileOutputStream lockFile) {
    try {
      if (lockFile != null) {
        lockFile.close();
      }
    } catch (IOException ignored) {
      // Nothing was written to it, and the lock ends with the process at the latest.
    }
  }

  @Nullable FileLock tryLock(FileChannel channel) throws IOException {
    return channel.tryLock();
  }

  /** Uses a stream, since a channel would give up when its worker is interrupted. */
  void write(Path file, byte[] bytes, boolean append) throws IOException {
    try (FileOutputStream out = new FileOutputStream(file.toFile(), append)) {
      out.write(bytes);
      if (!append) {
        // Otherwise a power cut can leave an empty file in place of the old one.
        out.getFD().sync();
      }
    }
  }

  /** Sleeps, and leaves any interrupt for the caller's owner: a save is never abandoned. */
  static void pause(long millis) {
    boolean interrupted = Thread.interrupted();
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  final void report(StoreProblem.Kind kind, Path file) {
    synchronized (untold) {
      if (reported.add(kind == StoreProblem.Kind.CANNOT_SAVE ? "" : kind + " " + file)) {
        untold.add(new StoreProblem(kind, file));
      }
    }
    // The listener may open a dialog or use the store, so it never runs under the lock.
    if (!Thread.holdsLock(WRITER)) {
      tell();
    }
  }

  private void tell() {
    for (StoreProblem problem = nextUntold(); problem != null; problem = nextUntold()) {
      onProblem.accept(problem);
    }
  }

  private @Nullable StoreProblem nextUntold() {
    synchronized (untold) {
      return untold.poll();
    }
  }
}
