package hangman.desktop.lists;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.SavedList;
import hangman.store.SavedLists;
import hangman.store.Store;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  @TempDir Path home;

  @Test
  void aRenameThatCannotBeWrittenKeepsTheOldFile() throws IOException {
    List<Entry> entries = List.of(new Entry("cat", ""));
    SavedLists lists = new Store(home, problem -> {}).lists();
    lists.save(new SavedList("new", "en", entries));
    Path blocked;
    try (Stream<Path> files = Files.list(home.resolve("lists"))) {
      blocked = files.findFirst().orElseThrow();
    }
    Files.writeString(blocked, "hangman list 999\n");
    lists.save(new SavedList("old", "en", entries));

    Saving.save(lists, new SavedList("new", "en", entries), "old");
    assertThat(new Store(home, problem -> {}).lists().load("old")).isPresent();
  }
}
