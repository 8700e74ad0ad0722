package hangman.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How far a {@link LongFile} has been read, and what is needed to tell that it has only grown. */
final class Bookmark {
  /** The file's count of changes other than appends, when reading began. */
  final int edition;

  /** The numbers of the lines that were not rows, from 0. */
  final BitSet damage = new BitSet();

  long offset;
  int line;
  int unsavedRead;

  private long lastOffset;
  private String lastLine = "";
  private @Nullable BasicFileAttributes seen;

  Bookmark(int edition) {
    this.edition = edition;
  }

  /** Called before each spell of reading. */
  void lookAt(Path file) throws IOException {
    seen = attributesOf(file);
  }

  void pass(StoredLines lines, String text) {
    lastOffset = lines.offset();
    lastLine = text;
    offset = lines.nextOffset();
    line += lines.isEnded() ? 1 : 0;
  }

  /** Whether what was read is still there, as far as shows without reading it again. */
  boolean holdsIn(Path file) {
    try {
      if (offset == 0) {
        return true;
      }
      BasicFileAttributes now = attributesOf(file);
      if (seen == null || now == null || !Objects.equals(now.fileKey(), seen.fileKey())) {
        return false;
      }
      if (now.size() <= seen.size()) {
        return now.size() == seen.size() && now.lastModifiedTime().equals(seen.lastModifiedTime());
      }
      try (StoredLines lines = StoredLines.of(file, lastOffset)) {
        return lines.next() && lines.text().equals(lastLine);
      }
    } catch (IOException e) {
      return false;
    }
  }

  private static @Nullable BasicFileAttributes attributesOf(Path file) throws IOException {
    return Files.exists(file) ? Files.readAttributes(file, BasicFileAttributes.class) : null;
  }
}
