package hangman.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import hangman.store.StoreProblem.Kind;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Faults are injected, because permissions do not stop root. */
class StoreFaultsTest extends StoreFixture {
  private Store onReadOnlyDisk() {
    return new Store(
        new Disk(home, problems::add) {
          @Override
          void write(Path file, byte[] bytes, boolean append) throws IOException {
            throw new IOException("Read-only file system");
          }
        });
  }

  private Store onFullDisk() {
    return new Store(
        new Disk(home, problems::add) {
          @Override
          void write(Path file, byte[] bytes, boolean append) throws IOException {
            super.write(file, Arrays.copyOf(bytes, bytes.length - 1), append);
            throw new IOException("No space left on device");
          }
        });
  }

  private static void play(Store store) {
    store.settings().save("lives", "8");
    store.history().add(lost("old"));
    store.decks().deal("pack", ABC);
    store.lists().save(list("old", "word"));
  }

  private static void assertCarriesOn(Store store) {
    store.settings().save("theme", "dark");
    assertThat(store.settings().load()).containsOnly(entry("lives", "8"), entry("theme", "dark"));
    store.history().add(lost("new"));
    assertThat(store.history().missed()).containsExactly(lost("new"), lost("old"));
    assertThat(Stream.generate(() -> store.decks().deal("pack", ABC)).limit(5))
        .containsExactly("b", "c", "a", "b", "c");
    store.lists().save(list("new", "word"));
    assertThat(store.lists().names()).containsExactly("new", "old");
    assertThat(store.lists().load("new")).contains(list("new", "word"));
  }

  private void assertPlaysFromMemory(Store store) throws IOException {
    play(open());
    Map<Path, String> before = snapshot();
    assertCarriesOn(store);
    store.lists().delete("new");
    assertThat(store.lists().names()).containsExactly("old");
    assertThat(store.logError(new ArithmeticException())).isEmpty();
    assertThat(kinds()).containsExactly(Kind.CANNOT_SAVE);
    assertThat(snapshot()).isEqualTo(before);
  }

  @Test
  void aReadOnlyDiskIsReportedOnce() throws IOException {
    assertPlaysFromMemory(onReadOnlyDisk());
  }

  @Test
  void aFullDiskHarmsNothingAlreadySaved() throws IOException {
    assertPlaysFromMemory(onFullDisk());
  }

  @Test
  void aHomeThatCannotBeMadeIsReportedOnce() throws IOException {
    Files.writeString(home, "a file is in the way");
    Store store = open();
    play(store);
    assertCarriesOn(store);
    assertThat(kinds()).containsExactly(Kind.CANNOT_SAVE);
  }

  @Test
  void aDamagedFileThatCannotBeSetAsideStaysAsItIs() throws IOException {
    play(open());
    for (Path file : filesIn(home)) {
      Files.writeString(file, Files.readString(file).substring(3));
    }
    Map<Path, String> before = snapshot();
    Store store = onFullDisk();
    assertCarriesOn(store);
    store.lists().delete("old");
    assertThat(store.lists().names()).containsExactly("new");
    assertThat(snapshot()).isEqualTo(before);
    assertThat(kinds()).containsExactly(Kind.CANNOT_SAVE);
  }

  @Test
  void anUnreadableFileIsNotReplacedAndStopsNoOtherFile() throws IOException {
    Path settings = Files.createDirectories(home.resolve("settings.txt"));
    Store store = open();
    play(store);
    assertCarriesOn(store);
    assertThat(settings).isDirectory();
    assertThat(open().history().missed()).hasSize(2);
    assertThat(kinds()).containsExactly(Kind.CANNOT_READ, Kind.CANNOT_SAVE);
  }

  @Test
  void aFileSystemWithoutLocksStillSaves() {
    play(
        new Store(
            new Disk(home, problems::add) {
              @Override
              FileLock tryLock(FileChannel channel) throws IOException {
                throw new IOException("No locks available");
              }
            }));
    assertCarriesOn(open());
    assertThat(problems).isEmpty();
  }

  @Test
  void anInterruptedWorkerStillSaves() {
    Thread.currentThread().interrupt();
    try {
      play(open());
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertCarriesOn(open());
    assertThat(problems).isEmpty();
  }
}
