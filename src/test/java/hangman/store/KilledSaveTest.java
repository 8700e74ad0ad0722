package hangman.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.files.Disk;
import hangman.store.files.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A save is killed at every byte of its row, in each kind of file that grows in place. */
class KilledSaveTest extends StoreFixture {
  private static final int[] CHARACTERS = "ab.#1\t\n\r\\é ёж😀\uFFFD".codePoints().toArray();

  private final SplittableRandom random = new SplittableRandom(19);

  /** Four different texts, with escapes and with characters of one to four bytes. */
  private List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (int number = 0; number < 4; number++) {
      StringBuilder text = new StringBuilder().append(number);
      random.ints(8, 0, CHARACTERS.length).forEach(at -> text.appendCodePoint(CHARACTERS[at]));
      texts.add(text.toString());
    }
    return texts;
  }

  /** Each call of {@code save} and {@code load} stands for a new run of the game. */
  private void killAtEveryByte(Path file, Consumer<String> save, Supplier<List<String>> load)
      throws IOException {
    for (int trial = 0; trial < 3; trial++) {
      Files.deleteIfExists(file);
      List<String> texts = texts();
      texts.subList(0, 2).forEach(save);
      int before = (int) Files.size(file);
      save.accept(texts.get(2));
      byte[] whole = Files.readAllBytes(file);
      for (int cut = before; cut <= whole.length; cut++) {
        Files.write(file, Arrays.copyOf(whole, cut));
        // A row that lacks only its line feed is whole.
        List<String> kept = new ArrayList<>(texts.subList(0, cut < whole.length - 1 ? 2 : 3));
        assertThat(load.get()).isEqualTo(kept);

        Files.write(file, Arrays.copyOf(whole, cut));
        save.accept(texts.get(3));
        kept.add(texts.get(3));
        assertThat(load.get()).isEqualTo(kept);
      }
    }
    assertThat(problems).isEmpty();
    assertThat(filesIn(home)).containsExactly(file);
  }

  @Test
  void aMatch() throws IOException {
    WindowFolder folder = open().takeWindowFolder();
    killAtEveryByte(
        home.resolve("matches/1/play.txt"),
        text -> {
          MatchFile match = folder.file("play");
          List<String> rows = rowsOf(match);
          rows.add(text);
          match.write(rows.size() - 1, rows.size(), index -> List.of(rows.get(index)));
        },
        () -> rowsOf(folder.file("play")));
    folder.leave();
  }

  @Test
  void theDailyWord() throws IOException {
    killAtEveryByte(
        home.resolve("daily.txt"),
        text -> open().daily().update(rows -> List.of(dailyRow(text))),
        () -> open().daily().read().stream().map(row -> row.event().get(1)).toList());
  }

  @Test
  void theHistory() throws IOException {
    killAtEveryByte(
        home.resolve("history.txt"),
        text -> open().history().add(lost(text)),
        () -> {
          List<String> words = new ArrayList<>();
          open().history().forEach(round -> words.add(round.word()));
          return words;
        });
  }

  @Test
  void aDeck() throws IOException {
    killAtEveryByte(
        deckFile("pack"),
        text -> open().decks().deal("pack", List.of(text)),
        () -> new Journal<>(new Disk(home, problems::add), deckFile("pack"), Decks.FORMAT).read());
  }
}
