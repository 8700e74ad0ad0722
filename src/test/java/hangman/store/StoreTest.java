package hangman.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import hangman.store.files.HomeFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StoreTest extends StoreFixture {
  @AfterEach
  void nothingWentWrong() {
    assertThat(problems).isEmpty();
  }

  @Test
  void nothingIsCreatedUntilSomethingIsSaved() {
    Store store = open();
    assertThat(store.settings().load()).isEmpty();
    assertThat(store.history().statistics()).isEmpty();
    assertThat(store.history().missed()).isEmpty();
    assertThat(store.lists().load("none")).isEmpty();
    store.lists().delete("none");
    assertThat(store.lists().names()).isEmpty();
    assertThat(home).doesNotExist();
  }

  @Test
  void settingsMergeWithWhatAnotherCopySaved() {
    Store first = open();
    first.settings().save("lives", "6");
    open().settings().save("unknown", "kept");
    first.settings().save("lives", "8");
    assertThat(open().settings().load())
        .containsOnly(entry("lives", "8"), entry("unknown", "kept"));
  }

  @Test
  void statisticsArePerModeAndPackWithTheLatestFirst() {
    History history = open().history();
    for (boolean won : List.of(true, true, false)) {
      history.add(round("solo", "food", "pie", won));
    }
    history.add(round("friends", "food", "", false));
    history.add(round("solo", "films", "up", true));
    history.add(round("solo", "food", "pie", true));
    assertThat(open().history().statistics())
        .containsExactly(
            new Statistics("solo", "food", 4, 3, 1, 2, 48),
            new Statistics("solo", "films", 1, 1, 1, 1, 12),
            new Statistics("friends", "food", 1, 0, 0, 0, 12));
  }

  @Test
  void aWordIsMissedUntilItIsWonSoloInTheSameLanguage() {
    PlayedRound french = new PlayedRound(Instant.EPOCH, "solo", "", "fr", "pain", "", false, 6, 0);
    History history = open().history();
    Stream.of(lost("again"), lost("pain"), french, lost("still"), lost("again"))
        .forEach(history::add);
    history.add(new PlayedRound(Instant.EPOCH, "solo", "other", "en", "pain", "ache", true, 0, 1));
    history.add(round("friends", "", "still", true));
    history.add(round("friends", "", "theirs", false));
    assertThat(history.missed()).containsExactly(lost("again"), lost("still"), french);
  }

  @Test
  void noWordRepeatsAcrossRestartsUntilThePackIsUsedUp() {
    assertThat(Stream.generate(() -> open().decks().deal("pack", ABC)).limit(7))
        .containsExactly("a", "b", "c", "a", "b", "c", "a");
    assertThat(open().decks().deal("Pack", ABC)).isEqualTo("a");
  }

  @Test
  void aReshuffleForgetsOnlyThePreferredWordsAndAvoidsTheLastDealt() {
    Decks decks = open().decks();
    ABC.forEach(word -> decks.deal("pack", ABC));
    assertThat(decks.deal("pack", List.of("c", "b"))).isEqualTo("b");
    assertThat(decks.deal("pack", ABC)).isEqualTo("c");
    assertThat(decks.deal("pack", List.of("c"))).isEqualTo("c");
  }

  @Test
  void anyTextNamesAList() throws IOException {
    List<String> names =
        List.of(
            "", "..", "<html><b>", "a/b", "a\\b", "CON", "con", "Звери", "звери", "я".repeat(80));
    names.forEach(name -> open().lists().save(list(name, "word of " + name)));
    assertThat(open().lists().names()).containsExactlyInAnyOrderElementsOf(names);
    for (String name : names) {
      assertThat(open().lists().load(name)).contains(list(name, "word of " + name));
    }
    assertThat(filesIn(home))
        .allMatch(file -> file.getFileName().toString().matches("[a-z0-9]*_[0-9a-f]+\\.txt"));
  }

  @Test
  void listsAreSortedReplacedAndDeleted() {
    SavedLists lists = open().lists();
    Stream.of("Zoo", "été", "art", "gone").forEach(name -> lists.save(list(name, "old")));
    lists.save(list("art"));
    lists.delete("gone");
    assertThat(lists.names()).containsExactly("art", "été", "Zoo");
    assertThat(open().lists().load("art")).contains(list("art"));
    assertThat(open().lists().load("gone")).isEmpty();
  }

  @Test
  void aListFileCopiedByHandIsAListOfItsOwn() throws IOException {
    SavedLists lists = open().lists();
    lists.save(list("art", "paint"));
    Files.copy(listFile("art"), home.resolve("lists/copy.txt"));
    assertThat(lists.names()).containsExactly("art", "copy");
    assertThat(lists.load("copy")).contains(list("copy", "paint"));
    lists.delete("copy");
    assertThat(lists.names()).containsExactly("art");
  }

  @Test
  void theErrorLogHasClassesAndFramesButNoMessages() {
    Exception cause = new IOException("swordfish");
    Exception error = new IllegalStateException("swordfish", cause);
    cause.initCause(error);
    error.addSuppressed(new ArithmeticException("swordfish"));
    assertThat(open().logError(error).orElseThrow())
        .content()
        .startsWith("hangman errors 1\n")
        .contains("IllegalStateException", "IOException", "ArithmeticException", "StoreTest.java")
        .doesNotContain("swordfish");
  }

  @Test
  void theErrorLogDropsItsOldestEntries() throws IOException {
    Store store = open();
    Path log = store.logError(new ArithmeticException()).orElseThrow();
    for (int i = 0; i < 40; i++) {
      store.logError(new IllegalStateException());
    }
    assertThat(Files.readAllLines(log)).hasSizeLessThanOrEqualTo(ErrorLog.MAX_ROWS + 1);
    assertThat(log).content().startsWith("hangman errors 1\nerror\t").doesNotContain("Arithmetic");
  }

  @Test
  void theHomeIsThePlatformsUsualFolder() {
    String user = home.toString();
    assertThat(HomeFolder.choose("Linux", user, Map.of("HANGMAN_HOME", "x")))
        .isEqualTo(Path.of("x"));
    assertThat(
            HomeFolder.choose(
                "Linux", user, Map.of("HANGMAN_HOME", "", "XDG_DATA_HOME", "relative")))
        .isEqualTo(home.resolve(".local/share/hangman"));
    assertThat(HomeFolder.choose("Linux", "?", Map.of("XDG_DATA_HOME", user)))
        .isEqualTo(home.resolve("hangman"));
    assertThat(HomeFolder.choose("Mac OS X", user, Map.of()))
        .isEqualTo(home.resolve("Library/Application Support/Hangman"));
    assertThat(HomeFolder.choose("Windows 11", "?", Map.of("APPDATA", user)))
        .isEqualTo(home.resolve("Hangman"));
    assertThat(HomeFolder.choose("Windows 11", user, Map.of()))
        .isEqualTo(home.resolve("AppData/Roaming/Hangman"));
  }

  @Test
  void anUnusableUserHomeIsPassedOver() {
    for (String odd : new String[] {null, "", "?", "/a\0b", "/home/jos\uFFFD"}) {
      assertThat(HomeFolder.choose("Linux", odd, Map.of("HOME", home.toString())))
          .isEqualTo(home.resolve(".local/share/hangman"));
      assertThat(HomeFolder.choose("Linux", odd, Map.of())).isEqualTo(Path.of(".hangman"));
    }
  }
}
