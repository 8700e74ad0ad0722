package hangman.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.StoreProblem.Kind;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lists that are long enough to be written and read in pieces. */
class LongListTest extends StoreFixture {
  private final SavedList list =
      new SavedList(
          "Long",
          "ru",
          IntStream.range(0, 1500).mapToObj(row -> new Entry("слово" + row, "a\tb😀")).toList());

  @Test
  void itHasTheUsualFormatAndComesBack() throws IOException {
    assertThat(open().lists().save(list)).isTrue();
    assertThat(Files.readString(listFile("Long")))
        .startsWith("hangman list 1\nname\tLong\nlanguage\tru\nword\tслово0\ta\\tb😀\n")
        .endsWith("\nword\tслово1499\ta\\tb😀\n");
    assertThat(open().lists().load("Long")).contains(list);
  }

  @Test
  void damageAtItsEndIsSetAsideBeforeItIsReplaced() throws IOException {
    open().lists().save(list);
    Path file = Files.writeString(listFile("Long"), "nonsense\n", StandardOpenOption.APPEND);
    byte[] damaged = Files.readAllBytes(file);
    open().lists().save(list);
    assertThat(kinds()).containsExactly(Kind.SET_ASIDE);
    assertThat(problems.get(0).file()).hasBinaryContent(damaged);
  }
}
