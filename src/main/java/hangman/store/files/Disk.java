package hangman.store.files;

import hangman.store.StoreProblem;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The home folder: who may write in it, and who hears of trouble. Tests extend it to add faults.
 */
public class Disk {
  /** One for the whole JVM, because closing any handle on a file drops the process's POSIX lock. */
  private static final Object WRITER = new Object();

  private static final long PATIENCE_NANOS = 3_000_000_000L;

  private final Path home;
  private final Consumer<StoreProblem> onProblem;
  private final Set<String> reported = new HashSet<>();
  private final Queue<Runnable> untold = new ConcurrentLinkedQueue<>();

  private final Set<Path> unsavedFiles = new HashSet<>();

  /** Files that failed to save without a report of their own, since another's stood for them. */
  private final Set<Path> failedSilently = new HashSet<>();

  private final Set<Path> savedAgain = new HashSet<>();
  private volatile Consumer<StoreProblem> onMended = problem -> {};
  private boolean holderIsStuck;

  /** Whether a save has failed, and no file has been written whole since. */
  private boolean failing;

  public Disk(Path home, Consumer<StoreProblem> onProblem) {
    this.home = home;
    this.onProblem = onProblem;
  }

  public final Path home() {
    return home;
  }

  /** Does the work while no other thread or copy of the game writes. */
  public final <T> T locked(Supplier<T> work) {
    if (Thread.holdsLock(WRITER)) {
      return work.get();
    }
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

  public static void release(@Nullable FileOutputStream lockFile) {
    try {
      if (lockFile != null) {
        lockFile.close();
      }
    } catch (IOException ignored) {
      // Nothing was written to it, and the lock ends with the process at the latest.
    }
  }

  public @Nullable FileLock tryLock(FileChannel channel) throws IOException {
    return channel.tryLock();
  }

  /** Uses a stream, since a channel would give up when its worker is interrupted. */
  protected OutputStream appendTo(Path file) throws IOException {
    return new FileOutputStream(file.toFile(), true);
  }

  /** Sleeps, and leaves any interrupt for the caller's owner: a save is never abandoned. */
  public static void pause(long millis) {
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

  /** Tells of each problem once. Files that fail to save one after another are one problem. */
  public final void report(StoreProblem.Kind kind, Path file) {
    boolean unsaved = kind == StoreProblem.Kind.CANNOT_SAVE;
    synchronized (reported) {
      if (reported.add(kind + " " + file)) {
        if (unsaved && failing) {
          failedSilently.add(file);
        } else {
          untold.add(() -> onProblem.accept(new StoreProblem(kind, file)));
        }
      }
      if (unsaved) {
        failing = true;
        unsavedFiles.add(file);
        savedAgain.remove(file);
      }
    }
    tellUnlessLocked();
  }

  /** A listener may open a dialog or use the store, so it never runs under the lock. */
  private void tellUnlessLocked() {
    if (!Thread.holdsLock(WRITER)) {
      tell();
    }
  }

  public final void whenMended(Consumer<StoreProblem> listener) {
    onMended = listener;
  }

  /** A file holds all that it should. Its failure is over, once any that it stood for are too. */
  final void wasSaved(Path file) {
    synchronized (reported) {
      if (unsavedFiles.remove(file)) {
        reported.remove(StoreProblem.Kind.CANNOT_SAVE + " " + file);
        failedSilently.remove(file);
        savedAgain.add(file);
      }
      if (failedSilently.isEmpty()) {
        for (Path saved : savedAgain) {
          untold.add(() -> onMended.accept(new StoreProblem(StoreProblem.Kind.CANNOT_SAVE, saved)));
        }
        savedAgain.clear();
      }
    }
  }

  /** A file or folder has been read, so any failure to read it is over. */
  public final void wasRead(Path file) {
    StoreProblem.Kind kind = StoreProblem.Kind.CANNOT_READ;
    synchronized (reported) {
      if (reported.remove(kind + " " + file)) {
        untold.add(() -> onMended.accept(new StoreProblem(kind, file)));
      }
    }
    tellUnlessLocked();
  }

  /** A whole file was written, so the disk works. An append can succeed even on a full one. */
  final void wasWritten() {
    synchronized (reported) {
      failing = false;
    }
  }

  /** For a save that the player asked for, and so must hear of even if it has failed before. */
  public final void reportNextFailure(Path file) {
    synchronized (reported) {
      reported.remove(StoreProblem.Kind.CANNOT_SAVE + " " + file);
      failing = false;
    }
  }

  private void tell() {
    for (Runnable news = untold.poll(); news != null; news = untold.poll()) {
      news.run();
    }
  }
}
