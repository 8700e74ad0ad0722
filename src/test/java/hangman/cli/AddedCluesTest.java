package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.words.Meanings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddedCluesTest {
  @TempDir private Path folder = Path.of("");

  private Run addClues(String text, String... options) throws IOException {
    List<String> args = new ArrayList<>(List.of("words", "--add-clues"));
    args.addAll(List.of(options));
    args.add(Files.writeString(folder.resolve("list.txt"), text).toString());
    return Run.of("", args.toArray(String[]::new));
  }

  @Test
  void onlyAWordWithoutAClueGetsOneAndThoseLeftAreCounted() throws IOException {
    Run run = addClues("dog\tmy own\nkettle\t\nzzyzzq\t\n");
    assertThat(run.out().lines())
        .containsExactly(
            "dog\tmy own", "kettle\t" + Meanings.of("kettle", "en", "en").get(0), "zzyzzq\t");
    assertThat(run.err().strip()).isEqualTo("1 word got no clue, of 2 that had none.");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void theLanguagesAreFoundOrGiven() throws IOException {
    assertThat(addClues("Hund\nKatze\n").out()).isEqualTo("Hund\tdog\nKatze\tcat\n");
    assertThat(addClues("dog\ncat\n", "--clues-in", "de").out())
        .isEqualTo("dog\tHund\ncat\tKatze\n");
    assertThat(addClues("pain\n", "--language", "fr").out()).isEqualTo("pain\tbread\n");
  }

  @Test
  void whenNoWordGetsAClueTheLanguagesAreNamed() throws IOException {
    assertThat(addClues("Hund\nKatze\n", "--clues-in", "de").err())
        .contains("German words", "--clues-in");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--language", "--clues-in"})
  void anUnknownLanguageGetsTheChoices(String option) throws IOException {
    Run run = addClues("dog\n", option, "xx");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("'xx'", "de, ", "fr, ");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aPacksOptionsAreRefused() throws IOException {
    assertThat(addClues("dog\n", "--cefr", "a1").exitCode()).isEqualTo(2);
    assertThat(Run.of("", "words", "--add-clues", "--pack", "animals").exitCode()).isEqualTo(2);
  }
}
