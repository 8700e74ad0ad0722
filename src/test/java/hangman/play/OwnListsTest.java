package hangman.play;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.PlayedRound;
import hangman.store.SavedList;
import hangman.store.Statistics;
import hangman.store.Store;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnListsTest {
  private static final List<Entry> PETS =
      List.of(new Entry("cat", "Le chât"), new Entry("dog", ""));

  @TempDir Path home;

  private Store store() {
    return new Store(home, problem -> {});
  }

  @Test
  void aRenamedListKeepsItsHistoryAndItsDeck() {
    Store store = store();
    OwnLists lists = new OwnLists(store);
    lists.save(new SavedList("old", "en", PETS), "");
    store.decks().deal("list:old", List.of("cat", "dog"));
    for (String pack : List.of("list:old", "animals")) {
      store
          .history()
          .add(new PlayedRound(Instant.EPOCH, "solo", pack, "en", "cat", "", true, 0, 0));
    }
    lists.save(new SavedList("new", "en", PETS), "old");
    assertThat(store().lists().names()).containsExactly("new");
    assertThat(store().history().statistics())
        .extracting(Statistics::pack)
        .containsExactly("animals", "list:new");
    assertThat(store().decks().deal("list:new", List.of("cat", "dog"))).isEqualTo("dog");
  }

  @Test
  void aCopyTakesTheNextNumberAndASearchLooksInside() {
    OwnLists lists = new OwnLists(store());
    lists.save(new SavedList("Chatter", "en", List.of(new Entry("owl", ""))), "");
    lists.save(new SavedList("Pets", "en", PETS), "");
    assertThat(lists.save(new SavedList("Pets", "en", PETS), "")).isEqualTo("Pets (2)");
    assertThat(lists.save(lists.load("Pets (2)").orElseThrow(), "")).isEqualTo("Pets (3)");
    assertThat(lists.search("CHAT")).hasSize(4);
    assertThat(lists.search("owl")).containsExactly("Chatter");
  }

  @Test
  void aRenameThatCannotBeWrittenKeepsTheOldFile() throws IOException {
    Store store = store();
    store.lists().save(new SavedList("new", "en", PETS));
    try (Stream<Path> files = Files.list(home.resolve("lists"))) {
      Files.writeString(files.findFirst().orElseThrow(), "hangman list 999\n");
    }
    store.lists().save(new SavedList("old", "en", PETS));

    new OwnLists(store).save(new SavedList("new", "en", PETS), "old");
    assertThat(store().lists().load("old")).isPresent();
  }
}
