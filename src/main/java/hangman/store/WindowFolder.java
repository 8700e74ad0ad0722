package hangman.store;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The folder in which one window keeps its matches and its unsaved list. The window holds the
 * folder's lock for as long as it lives, so a second window takes another, and a killed one gives
 * its folder up at once.
 */
public final class WindowFolder {
  private static final String LOCK = "lock";

  /** Closing any handle on a file drops the process's POSIX lock, so these are never reopened. */
  private static final Set<Path> TAKEN_HERE = ConcurrentHashMap.newKeySet();

  private final Disk disk;
  private final Path folder;
  private final DraftFile draft;
  private @Nullable FileOutputStream lock;

  private WindowFolder(Disk disk, Path folder) {
    this.disk = disk;
    this.folder = folder;
    draft = new DraftFile(disk, folder.resolve("draft" + FileNames.EXTENSION));
  }

  /** The free folder that was played at last, or else a new one. */
  static WindowFolder take(Disk disk) {
    Path root = disk.home().resolve("matches");
    List<Path> windowFolders = new ArrayList<>();
    while (Files.isDirectory(root.resolve(Integer.toString(windowFolders.size() + 1)))) {
      windowFolders.add(root.resolve(Integer.toString(windowFolders.size() + 1)));
    }
    if (windowFolders.size() > 1) {
      Map<Path, Long> played = new HashMap<>();
      windowFolders.forEach(windowFolder -> played.put(windowFolder, lastPlayed(windowFolder)));
      windowFolders.sort(
          Comparator.comparingLong(windowFolder -> -played.getOrDefault(windowFolder, 0L)));
    }
    for (int i = 0; ; i++) {
      WindowFolder windowFolder =
          new WindowFolder(
              disk,
              i < windowFolders.size()
                  ? windowFolders.get(i)
                  : root.resolve(Integer.toString(i + 1)));
      if (windowFolder.claim()) {
        return windowFolder;
      }
    }
  }

  private static long lastPlayed(Path windowFolder) {
    File[] files = windowFolder.toFile().listFiles();
    long latest = 0;
    for (File file : files == null ? new File[0] : files) {
      latest = Math.max(latest, file.lastModified());
    }
    return latest;
  }

  private boolean claim() {
    if (!TAKEN_HERE.add(folder)) {
      return false;
    }
    try {
      Files.createDirectories(folder);
      lock = new FileOutputStream(folder.resolve(LOCK).toFile(), true);
      if (disk.tryLock(lock.getChannel()) == null) {
        leave();
        return false;
      }
    } catch (IOException noLocksHere) {
      // Play goes on. If the disk is at fault, the first save will say so.
    }
    return true;
  }

  /** The file of one match; {@code name} is one of the game's own, never a user's. */
  public MatchFile file(String name) {
    return new MatchFile(disk, folder.resolve(name + FileNames.EXTENSION));
  }

  public DraftFile draft() {
    return draft;
  }

  /** Frees the folder for another window. */
  public void leave() {
    Disk.release(lock);
    TAKEN_HERE.remove(folder);
  }
}
