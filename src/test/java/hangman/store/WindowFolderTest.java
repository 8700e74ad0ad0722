package hangman.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.StoreProblem.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WindowFolderTest extends StoreFixture {
  private final List<WindowFolder> taken = new ArrayList<>();

  @AfterEach
  void leaveAll() {
    taken.forEach(WindowFolder::leave);
    taken.clear();
  }

  private List<WindowFolder> takeFree() {
    List<WindowFolder> free = open().takeFreeWindowFolders();
    taken.addAll(free);
    return free;
  }

  private MatchFile play() {
    return takeFree().get(0).file("play");
  }

  private Path put(String name, String text) throws IOException {
    Path file = home.resolve("matches").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void putMatch(String name, String row, long millis) throws IOException {
    Path file = put(name, "hangman match 2\n" + row + "\t#0.\n");
    Files.setLastModifiedTime(file, FileTime.fromMillis(millis));
  }

  private static List<String> matchesIn(List<WindowFolder> folders) {
    return folders.stream().map(folder -> String.join("", rowsOf(folder.file("play")))).toList();
  }

  @Test
  void theFreeFoldersComeLatestFirstAndOneThatWasOnlyOpenedLast() throws IOException {
    put("1/lock", "");
    putMatch("2/play.txt", "old", 2000);
    putMatch("3/play.txt", "open", 6000);
    putMatch("4/play.txt", "new", 4000);
    taken.add(open().takeWindowFolder());
    assertThat(matchesIn(taken)).containsExactly("open");
    assertThat(matchesIn(takeFree())).containsExactly("new", "old", "");
    assertThat(matchesIn(takeFree())).containsExactly("");
    assertThat(home.resolve("matches/5")).isDirectory();
  }

  @Test
  void adoptingSwapsTwoFilesWithTheirTimes() throws IOException {
    putMatch("1/play.txt", "mine", 4000);
    putMatch("2/play.txt", "theirs", 2000);
    List<WindowFolder> both = takeFree();
    assertThat(both.get(0).adopt("play", both.get(1))).isTrue();
    assertThat(matchesIn(both)).containsExactly("theirs", "mine");
    assertThat(home.resolve("matches/1/play.txt").toFile().lastModified()).isEqualTo(2000);
    assertThat(filesIn(home)).hasSize(2);
  }

  @Test
  void eitherFileOrBothMayBeMissing() throws IOException {
    putMatch("1/play.txt", "only", 2000);
    put("2/lock", "");
    List<WindowFolder> both = takeFree();
    both.get(0).adopt("play", both.get(1));
    assertThat(matchesIn(both)).containsExactly("", "only");
    both.get(0).adopt("play", both.get(1));
    assertThat(matchesIn(both)).containsExactly("only", "");
    assertThat(both.get(0).adopt("class", both.get(1))).isTrue();
  }

  @Test
  void aSwapKilledAfterItsCopyIsUndone() throws IOException {
    putMatch("1/play.txt", "mine", 4000);
    putMatch("2/play.txt", "theirs", 2000);
    putMatch("2/play.txt.incoming", "mine", 4000);
    assertThat(matchesIn(takeFree())).containsExactly("mine", "theirs");
    assertThat(filesIn(home)).hasSize(2);
  }

  @Test
  void aSwapKilledAfterItsMoveIsFinished() throws IOException {
    putMatch("1/play.txt", "theirs", 2000);
    putMatch("2/play.txt.incoming", "mine", 4000);
    assertThat(matchesIn(takeFree())).containsExactly("theirs", "mine");
  }

  @Test
  void aVersionOneMatchIsReadAndThenWrittenWholeAsVersionTwo() throws IOException {
    Path file = put("1/play.txt", "hangman match 1\nold\t#0.\n");
    MatchFile match = play();
    assertThat(rowsOf(match)).containsExactly("old");
    assertThat(file).hasContent("hangman match 1\nold\t#0.\n");
    match.write(1, 2, index -> List.of("new"));
    match.write(2, 3, index -> List.of("added"));
    assertThat(file).hasContent("hangman match 2\nnew\t#0.\nnew\t#1.\nadded\t#2.\n");
    assertThat(problems).isEmpty();
  }

  @Test
  void aVersionThreeMatchIsSetAside() throws IOException {
    Path file = put("1/play.txt", "hangman match 3\nnew\t#0.\n");
    assertThat(play().read(row -> true).orElseThrow()).hasContent("hangman match 3\nnew\t#0.\n");
    assertThat(file).doesNotExist();
    assertThat(problems).isEmpty();
  }

  @Test
  void refusedRowsAreSetAsideEvenIfTheDiskWasFullWhenTheyWereRead() throws IOException {
    String whole = "hangman match 2\ngood\t#0.\nbad\t#1.\ngood\t#2.\n";
    Path file = put("1/play.txt", whole);
    AtomicBoolean full = new AtomicBoolean(true);
    taken.add(openOnDisk(full::get).takeWindowFolder());
    MatchFile match = taken.get(0).file("play");
    match.read(row -> row.contains("good"));
    full.set(false);
    match.write(1, 2, index -> List.of("good"));
    assertThat(kinds()).containsExactly(Kind.CANNOT_SAVE, Kind.SET_ASIDE);
    assertThat(problems.get(1).file()).hasContent(whole);
    assertThat(file).hasContent("hangman match 2\ngood\t#0.\ngood\t#1.\n");
  }
}
