package hangman.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Forms;
import hangman.store.files.Disk;
import hangman.store.files.FileNames;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only a file that has forms in it is of version 2. */
class FormsFilesTest {
  @TempDir Path home;

  private Store store() {
    return new Store(
        home,
        problem -> {
          throw new AssertionError(problem);
        });
  }

  @Test
  void aListIsOfVersion2OnlyWhileItHasFormsOn() throws IOException {
    SavedList plain = new SavedList("one", "de", List.of(new Entry("der Hund", "dog")));
    SavedList withForms = plain.withForms(Forms.ARTICLE_GUESSED);
    Path file = home.resolve("lists").resolve(FileNames.of("one"));
    store().lists().save(withForms);
    assertThat(Files.readString(file)).startsWith("hangman list 2\n");
    assertThat(store().lists().load("one")).contains(withForms);
    store().lists().save(plain);
    assertThat(Files.readString(file))
        .isEqualTo("hangman list 1\nname\tone\nlanguage\tde\nword\tder Hund\tdog\n");
    assertThat(store().lists().load("one")).contains(plain);
  }

  @ParameterizedTest
  @CsvSource({"AS_WRITTEN,1", "ARTICLE_SHOWN,2"})
  void soIsADraft(Forms forms, int version) throws IOException {
    Path path = home.resolve("draft.txt");
    DraftFile file = new DraftFile(new Disk(home, problem -> {}), path);
    SavedList list = new SavedList("one", "en", List.of(new Entry("to go", "")), forms);
    file.save(new DraftFile.Draft(list, ""));
    assertThat(Files.readString(path)).startsWith("hangman draft " + version + "\n");
    assertThat(file.load().orElseThrow().list()).isEqualTo(list);
  }

  @Test
  void theHistoryChangesVersionAtItsFirstRoundWithForms() throws IOException {
    List<PlayedRound> rounds =
        Stream.of(Forms.AS_WRITTEN, Forms.ARTICLE_SHOWN, Forms.AS_WRITTEN)
            .map(
                forms ->
                    new PlayedRound(
                        Instant.EPOCH, "solo", "a", "en", "to go", "", false, 6, 0, forms))
            .toList();
    List<String> titles = new ArrayList<>();
    for (PlayedRound round : rounds) {
      store().history().add(round);
      titles.add(Files.readAllLines(home.resolve("history.txt")).get(0));
    }
    assertThat(titles)
        .containsExactly("hangman history 1", "hangman history 2", "hangman history 2");
    store().history().renamePack("a", "b");
    assertThat(Files.readString(home.resolve("history.txt"))).startsWith("hangman history 2\n");
    List<PlayedRound> read = new ArrayList<>();
    store().history().forEach(read::add);
    assertThat(read).isEqualTo(rounds.stream().map(round -> round.from("b")).toList());
  }
}
