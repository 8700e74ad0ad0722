package hangman.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangman.cli.console.Failure;
import hangman.cli.console.Terminal;
import hangman.store.Store;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class WordsCommandTest {
  @TempDir private Path folder = Path.of("");

  @Test
  void printsEntriesAsWritten() throws IOException {
    assertThat(words("word,clue\nNiño,a child\nice cream,\n"))
        .isEqualTo(new Run(0, "Niño\ta child\nice cream\t\n", ""));
  }

  @Test
  void aWarningNamesTheOptionThatSettlesIt() throws IOException {
    assertThat(words("Word\ncat\n").err()).contains("list.txt: Line 1", "--skip-rows 1");
    assertThat(words("Word\ncat\n", "--skip-rows", "1")).isEqualTo(new Run(0, "cat\t\n", ""));
    assertThat(words("Word\ncat\n", "--skip-rows", "0").err()).isEmpty();
  }

  @Test
  void optionsCorrectTheLayout() throws IOException {
    assertThat(words("up, up", "--separator", "none")).isEqualTo(new Run(0, "up, up\t\n", ""));
    assertThat(words("a,b,c", "--word-column", "3", "--clue-column", "1").out())
        .isEqualTo("c\ta\n");
    assertThat(words("a\tb\nc\td", "--word-column", "2").out()).isEqualTo("b\ta\nd\tc\n");
    assertThat(words("a\tb", "--clue-column", "0").out()).isEqualTo("a\t\n");
    assertThat(words("ёж".getBytes(Charset.forName("KOI8-R")), "--encoding", "koi8-r"))
        .isEqualTo(new Run(0, "ёж\t\n", ""));
  }

  @Test
  void swapsAndReshapes() throws IOException {
    assertThat(words("gato\tcat", "--swap")).isEqualTo(new Run(0, "cat\tgato\n", ""));
    String grid = "a\tb\tc\nd\te\tf";
    assertThat(words(grid).err()).contains("--shape cells");
    assertThat(words(grid, "--shape", "cells").out()).hasLineCount(6);
    assertThatThrownBy(() -> words(grid, "--shape", "round")).isInstanceOf(BadUsage.class);
    assertThatThrownBy(() -> words(grid, "--sheet", "2")).hasMessageContaining("no sheets");
  }

  @Test
  void failsWithTheCause() {
    assertThatThrownBy(() -> words("123"))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("no letter");
    assertThatThrownBy(() -> words("a,b", "--word-column", "5")).hasMessageContaining("column 2");
    assertThatThrownBy(() -> words("a", "--word-column", "0")).isInstanceOf(BadUsage.class);
    assertThatThrownBy(() -> words("a", "--encoding", "?")).isInstanceOf(BadUsage.class);
  }

  private Run words(String text, String... options) throws IOException {
    return words(text.getBytes(UTF_8), options);
  }

  private Run words(byte[] bytes, String... options) throws IOException {
    String[] args = new String[options.length + 1];
    args[0] = Files.write(folder.resolve("list.txt"), bytes).toString();
    System.arraycopy(options, 0, args, 1, options.length);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    WordsCommand command =
        new WordsCommand(
            new Terminal(new StringReader(""), out, err, null),
            new Store(Path.of("target", "test-home"), problem -> {}));
    new CommandLine(command).parseArgs(args);
    return new Run(command.call(), out.toString(), err.toString());
  }
}
