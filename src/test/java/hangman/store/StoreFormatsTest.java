package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import hangman.store.StoreProblem.Kind;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What becomes of the version-1 files when they are re-saved, torn, damaged or too new. */
class StoreFormatsTest extends StoreFixture {
  private static final List<String> ANIMALS = List.of("otter", "ёжик", "yak");
  private static final PlayedRound HEDGEHOG =
      new PlayedRound(
          Instant.parse("2026-03-01T09:02:30.500Z"),
          "solo",
          "animals",
          "ru",
          "ёжик",
          "Small\nand prickly",
          false,
          6,
          2);

  @BeforeEach
  void fill() throws Exception {
    copyVersionOne();
  }

  /** Reads and changes every file. */
  private void assertOpensWhole() {
    Store store = open();
    assertThat(store.settings().load())
        .containsOnly(entry("lives", "8"), entry("player", "Zoë\tB\\"));
    store.settings().save("theme", "dark");
    assertThat(open().settings().load()).hasSize(3);
    store.history().add(lost("new"));
    assertThat(store.history().statistics())
        .containsExactly(
            new Statistics("solo", "pack", 1, 0, 0, 0, 12),
            new Statistics("friends", "", 1, 1, 1, 1, 0),
            new Statistics("solo", "animals", 2, 1, 0, 1, 3));
    assertThat(open().history().missed()).containsExactly(lost("new"), HEDGEHOG);
    assertThat(store.decks().deal("animals", ANIMALS)).isEqualTo("yak");
    assertThat(store.lists().names()).containsExactly("Año 5");
    assertThat(store.lists().load("Año 5"))
        .contains(
            new SavedList(
                "Año 5", "es", List.of(new Entry("niño", "child"), new Entry("pingüino", ""))));
    assertThat(store.logError(new ArithmeticException()).orElseThrow())
        .content(UTF_8)
        .contains("Main.java:12", "ArithmeticException");
  }

  @Test
  void versionOneOpensWhole() {
    assertOpensWhole();
    assertThat(problems).isEmpty();
  }

  @Test
  void filesSavedByNotepadReadLikeCleanOnes() throws IOException {
    resaveInNotepad(UTF_8);
    versionOneOpensWhole();
  }

  @Test
  void soDoFilesSavedAsUtf16() throws IOException {
    resaveInNotepad(UTF_16LE);
    versionOneOpensWhole();
  }

  private void resaveInNotepad(Charset charset) throws IOException {
    for (Path file : filesIn(home)) {
      Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"), charset);
    }
  }

  @Test
  void leftoverTemporaryFilesAreIgnoredAndOldOnesRemoved() throws IOException {
    Path old = Files.writeString(home.resolve("1.hangman-tmp"), "hangman settings 1\nli");
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Files.writeString(home.resolve("lists/2.hangman-tmp"), "hangman list 1\nname\thalf\n");
    versionOneOpensWhole();
    assertThat(old).doesNotExist();
  }

  @Test
  void damagedFilesAreSetAsideAndWhatIsReadableIsKept() throws IOException {
    for (Path file : filesIn(home)) {
      Files.write(file, new byte[] {0, (byte) 0xC3, '\t', 'x', '\n'}, StandardOpenOption.APPEND);
    }
    assertAllSetAside();
  }

  @Test
  void aDamagedVersionLineLosesNoRows() throws IOException {
    for (Path file : filesIn(home)) {
      Files.writeString(file, Files.readString(file).substring(3));
    }
    assertAllSetAside();
  }

  private void assertAllSetAside() throws IOException {
    Map<Path, String> damaged = snapshot();
    assertOpensWhole();
    assertThat(kinds()).hasSize(damaged.size()).containsOnly(Kind.SET_ASIDE);
    List<String> aside = problems.stream().map(StoreProblem::file).map(snapshot()::get).toList();
    for (String bytes : damaged.values()) {
      // A round is added before the history's damage is seen.
      assertThat(aside).anyMatch(kept -> kept.startsWith(bytes));
    }
  }

  @Test
  void laterDamageDoesNotOverwriteEarlierDamage() throws IOException {
    for (String junk : List.of("first", "second")) {
      Files.writeString(listFile("Año 5"), junk);
      assertThat(open().lists().names()).isEmpty();
    }
    assertThat(problems.stream().map(problem -> problem.file().toFile().length()))
        .containsExactly(5L, 6L);
  }

  @Test
  void aNewerVersionsFilesAreLeftAlone() throws IOException {
    for (Path file : filesIn(home)) {
      Files.writeString(file, Files.readString(file).replaceFirst(" 1\n", " 3\n") + "no line end");
    }
    Map<Path, String> before = snapshot();
    Store store = open();
    store.settings().save("theme", "dark");
    assertThat(store.settings().load()).containsOnly(entry("theme", "dark"));
    store.history().add(lost("new"));
    assertThat(store.history().missed()).containsExactly(lost("new"));
    assertThat(ANIMALS.stream().map(word -> store.decks().deal("animals", ANIMALS)))
        .isEqualTo(ANIMALS);
    assertThat(store.decks().deal("animals", ANIMALS)).isEqualTo("otter");
    assertThat(store.lists().names()).isEmpty();
    store.lists().save(list("Año 5", "uno"));
    assertThat(store.lists().load("Año 5")).contains(list("Año 5", "uno"));
    store.lists().delete("Año 5");
    assertThat(store.logError(new ArithmeticException())).isEmpty();
    assertThat(snapshot()).isEqualTo(before);
    assertThat(kinds()).hasSize(before.size()).containsOnly(Kind.NEWER_VERSION);
  }
}
