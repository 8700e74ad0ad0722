package hangman.school;

import static java.util.Objects.requireNonNull;

import hangman.store.SharedFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the results in some folders and files, again and again as a lesson runs. A file that has
 * not changed is not read twice. It blocks.
 */
public final class ResultsReader {
  /** A school's site unpacks each pupil's upload into a folder of its own. */
  private static final int DEPTH = 3;

  /** A memory stick keeps times to two seconds, and a server's clock may differ from ours. */
  private static final long SETTLED_MILLIS = 10_000;

  /** Past this many files of other kinds, the folder is not one of results. */
  private static final int MOST_PASSED_OVER = 1000;

  private final ResultFile reader = new ResultFile();
  private Map<Path, ReadFile> seen = Map.of();

  /**
   * What was found.
   *
   * @param missing the places that have gone; what was last read from them still counts
   */
  public record Findings(
      List<Report> reports, List<HandoutException> passedOver, List<Path> missing) {}

  private record ReadFile(
      long size,
      long modified,
      long firstSeen,
      long lastRead,
      @Nullable Attempt attempt,
      @Nullable HandoutException fault) {}

  public synchronized Findings read(List<Path> places) {
    Map<Path, ReadFile> now = new TreeMap<>();
    List<HandoutException> faults = new ArrayList<>();
    List<Path> missing = new ArrayList<>();
    for (Path place : places) {
      if (Files.exists(place)) {
        visit(place, DEPTH, now, faults);
      } else {
        int before = now.size();
        seen.keySet().stream()
            .filter(file -> file.startsWith(place))
            .forEach(file -> now.put(file, seen.get(file)));
        // A results folder is not there until the first pupil starts, but its own folder is.
        if (now.size() > before || !Files.exists(place.toAbsolutePath().resolveSibling(""))) {
          missing.add(place);
        }
      }
    }
    seen = now;
    return new Findings(
        Report.of(now.values().stream().map(ReadFile::attempt).filter(Objects::nonNull).toList()),
        faults,
        missing);
  }

  private void visit(Path path, int depth, Map<Path, ReadFile> now, List<HandoutException> faults) {
    String name = String.valueOf(path.getFileName());
    if (faults.size() >= MOST_PASSED_OVER
        || SharedFiles.isTemporary(path)
        || (name.startsWith(".") && depth < DEPTH)) {
      return;
    }
    try {
      if (!Files.isDirectory(path)) {
        ReadFile file = look(path);
        now.put(path, file);
        if (file.fault() != null) {
          faults.add(file.fault());
        }
      } else if (depth > 0) {
        try (Stream<Path> inside = Files.list(path)) {
          inside.sorted().forEach(each -> visit(each, depth - 1, now, faults));
        }
      }
    } catch (IOException e) {
      faults.add(new HandoutException(name, e));
    } catch (UncheckedIOException e) {
      faults.add(new HandoutException(name, requireNonNull(e.getCause())));
    }
  }

  private ReadFile look(Path file) throws IOException {
    long size = Files.size(file);
    long modified = Files.getLastModifiedTime(file).toMillis();
    long time = System.currentTimeMillis();
    ReadFile before = seen.get(file);
    long firstSeen = time;
    if (before != null && before.size() == size && before.modified() == modified) {
      if (before.lastRead() - before.firstSeen() > SETTLED_MILLIS) {
        return before;
      }
      firstSeen = before.firstSeen();
    }
    try {
      return new ReadFile(size, modified, firstSeen, time, reader.read(file), null);
    } catch (HandoutException fault) {
      // The assignment itself belongs beside its results.
      return new ReadFile(
          size, modified, firstSeen, time, null, AssignmentFile.isOne(file) ? null : fault);
    }
  }
}
