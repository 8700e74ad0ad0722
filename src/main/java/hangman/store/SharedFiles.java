package hangman.store;

import java.io.IOException;
import java.nio.file.Path;

/** Writes files outside the home folder, where other machines write too and locks may not work. */
public final class SharedFiles {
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

  /** Whether a file is one that {@link #replace} is writing, or was when it was killed. */
  public static boolean isTemporary(Path file) {
    return file.toString().endsWith(SafeWrites.TEMPORARY);
  }
}
