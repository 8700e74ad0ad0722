package hangman.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** Writes files outside the home folder, where other machines write too and locks may not work. */
public final class SharedFiles {
  private static final int MOST_LINKS = 40;

  /** Writes the whole of a file, and leaves the stream open or closes it. */
  public interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  private SharedFiles() {}

  /** A stem for a file's name that is safe everywhere, and differs for different texts. */
  public static String stemFor(String text) {
    String name = FileNames.of(text);
    return name.substring(0, name.length() - FileNames.EXTENSION.length());
  }

  /** Leaves the old file or the new one, never a part. The folder must exist. */
  public static void replace(Path file, byte[] bytes) throws IOException {
    SafeWrites.swapIn(new Disk(file, problem -> {}), file, bytes);
  }

  /**
   * Writes to a place that a user named, and leaves the old file or the new one. A symbolic link is
   * written through, and a file keeps its permissions. A pipe or a device is simply written to.
   */
  public static void replace(Path file, Contents contents) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      write(file, contents);
      return;
    }
    Path target = behindLinks(file);
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    SafeWrites.swapIn(
        target,
        temporary -> {
          Files.createFile(temporary);
          PosixFileAttributeView old =
              Files.getFileAttributeView(target, PosixFileAttributeView.class);
          if (exists && old != null) {
            keep(old.readAttributes().permissions(), temporary);
          }
          write(temporary, contents);
        });
  }

  private static void keep(Set<PosixFilePermission> permissions, Path file) throws IOException {
    // A memory stick gives every file the same permissions, and refuses to set any.
    if (!Files.getPosixFilePermissions(file).equals(permissions)) {
      Files.setPosixFilePermissions(file, permissions);
    }
  }

  private static void write(Path file, Contents contents) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      contents.writeTo(out);
    }
  }

  /** Unlike {@link Path#toRealPath}, it also follows a link to a file that is not there yet. */
  private static Path behindLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemLoopException(file.toString());
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  /** Whether a file is one that {@link #replace} is writing, or was when it was killed. */
  public static boolean isTemporary(Path file) {
    return file.toString().endsWith(SafeWrites.TEMPORARY);
  }
}
