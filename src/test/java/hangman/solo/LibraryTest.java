package hangman.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.store.PlayedRound;
import hangman.store.SavedList;
import hangman.store.Store;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
  private static final Path RELEASED = Path.of("src/test/resources/hangman/store/home-1.0.0");

  @TempDir Path home;
  private Store store;
  private Library library;

  @BeforeEach
  void openTheReleasedHome() throws IOException {
    try (Stream<Path> files = Files.walk(RELEASED)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, home.resolve(RELEASED.relativize(file)));
      }
    }
    store = new Store(home, problem -> fail(problem.toString()));
    library = new Library(store);
  }

  @Test
  void ownListsComeFirstAndEachLoadsInItsAlphabet() {
    assertThat(library.ids())
        .startsWith("list:Français <b>1", "list:Week 12", "list:Русский", "everyday");
    assertThat(library.load("list:Русский", false).orElseThrow().alphabet().tag()).isEqualTo("ru");
    assertThat(library.load("list:Week 12", false).orElseThrow().words()).contains("rhythm");
    assertThat(library.load("list:Week 13", false)).isEmpty();
  }

  @Test
  void aNameMeansAPackFirstThenAListInAnyCase() {
    store.lists().save(new SavedList("Animals", "en", List.of(new Entry("ox", ""))));
    assertThat(library.find("Animals")).contains("animals");
    assertThat(library.find("week 12")).contains("list:Week 12");
    assertThat(library.find("MISSED")).contains(Library.MISSED);
    assertThat(library.find("dragons")).isEmpty();
  }

  @Test
  void missedWordsArePractisedInTheLanguageOfTheLatestMiss() {
    assertThat(library.load(Library.MISSED, false).orElseThrow().words()).contains("otter");
    Alphabet spanish = Alphabets.named("es", false).orElseThrow();
    Round lost =
        Round.start(Secret.of("año", spanish, Rules.STANDARD), spanish, Rules.STANDARD, "year")
            .giveUp()
            .round();
    library.record(Library.modeOf(lost), "spanish", lost, false);
    assertThat(library.load(Library.MISSED, false).orElseThrow().entries())
        .containsExactly(new Entry("año", "year"));
  }

  @Test
  void onlyTheMissedWordsThatAreDueAreDealt() {
    store.history().clear(Instant.now());
    for (boolean won : List.of(false, true)) {
      store.history().add(new PlayedRound(Instant.now(), "solo", "", "en", "yak", "", won, 0, 0));
    }
    assertThat(library.load(Library.MISSED, false)).isEmpty();
  }

  @Test
  void aFileIsAListForThisRunOnly() throws Exception {
    String id = library.open(Files.writeString(home.resolve("pets.csv"), "кот,cat\n"));
    assertThat(library.load(id, false).orElseThrow().entries())
        .containsExactly(new Entry("кот", "cat"));
    assertThat(Library.ownName(id)).contains("pets.csv");
    assertThat(new Library(store).load(id, false)).isEmpty();
  }
}
