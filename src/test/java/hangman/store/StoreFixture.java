package hangman.store;

import hangman.store.StoreProblem.Kind;
import hangman.store.files.Disk;
import hangman.store.files.FileNames;
import hangman.words.Entry;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A home that does not exist yet, and the problems reported about it. */
abstract class StoreFixture {
  static final List<String> ABC = List.of("a", "b", "c");

  final List<StoreProblem> problems = new CopyOnWriteArrayList<>();
  Path home;

  @BeforeEach
  void chooseHome(@TempDir Path parent) {
    home = parent.resolve("home");
  }

  /** A new run of the game. */
  Store open() {
    return new Store(home, problems::add);
  }

  /** A run in which, while {@code full} says so, each write stops just short of its end. */
  Store openOnDisk(BooleanSupplier full) {
    return new Store(
        new Disk(home, problems::add) {
          @Override
          protected OutputStream appendTo(Path file) throws IOException {
            return new FilterOutputStream(super.appendTo(file)) {
              @Override
              public void write(byte[] bytes, int from, int count) throws IOException {
                out.write(bytes, from, full.getAsBoolean() ? count - 1 : count);
                if (full.getAsBoolean()) {
                  throw new IOException("No space left on device");
                }
              }
            };
          }
        });
  }

  List<Kind> kinds() {
    return problems.stream().map(StoreProblem::kind).toList();
  }

  Path deckFile(String pack) {
    return home.resolve("decks").resolve(FileNames.of(pack));
  }

  Path listFile(String name) {
    return home.resolve("lists").resolve(FileNames.of(name));
  }

  static DailyFile.Row dailyRow(String guess) {
    return new DailyFile.Row("en", LocalDate.EPOCH, LocalDate.EPOCH, List.of("answer", guess));
  }

  static PlayedRound lost(String word) {
    return round("solo", "pack", word, false);
  }

  static PlayedRound round(String mode, String pack, String word, boolean won) {
    return new PlayedRound(Instant.EPOCH, mode, pack, "en", word, "a clue", won, 6, 12);
  }

  /** The first field of each of a match's rows. */
  static List<String> rowsOf(MatchFile match) {
    List<String> rows = new ArrayList<>();
    match.read(row -> rows.add(row.get(0)));
    return rows;
  }

  static SavedList list(String name, String... words) {
    return new SavedList(name, "en", Stream.of(words).map(word -> new Entry(word, "")).toList());
  }

  /** Fills the home with the committed file of each format. */
  void copyVersionOne() throws IOException, URISyntaxException {
    Path source = Path.of(StoreFixture.class.getResource("version-1").toURI());
    for (Path file : filesIn(source)) {
      Path target = home.resolve(source.relativize(file));
      Files.createDirectories(target.getParent());
      Files.copy(file, target);
    }
  }

  /** The bytes of each file in the home. */
  Map<Path, String> snapshot() throws IOException {
    Map<Path, String> bytes = new TreeMap<>();
    for (Path file : filesIn(home)) {
      bytes.put(file, HexFormat.of().formatHex(Files.readAllBytes(file)));
    }
    return bytes;
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> Files.isRegularFile(file) && !file.endsWith("lock")).toList();
    }
  }
}
