package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.cli.console.LineWrap;
import hangman.cli.console.Terminal;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
  @TempDir Path home;

  @Test
  void aCommandIsNeverAGuessThoughItHasTheSecretsLength() {
    Run run = Run.in(home, "boat\n/help\n/oops\n/hint\n/QUIT\n", "play");
    assertThat(run.exitCode()).isZero();
    assertThat(run.lines("Guesses left:")).hasSize(4).containsOnly("Guesses left: 6");
    assertThat(run.out())
        .contains("/quit leaves", "There is no command /oops", "There is no hint here");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void theCommandsWorkWhileTheComputerGuesses() {
    Run run = Run.in(home, "boat\n/help\ny\n/oops\n/quit\n", "play", "--guesser", "morse");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .contains("/quit leaves", "There is no command /oops")
        .doesNotContain("Wrong answer");
  }

  @Test
  void proseWrapsAtSpacesAndALongWordStaysWhole() {
    assertThat(LineWrap.wrapped("one two three\nsupercalifragilistic x", 7))
        .isEqualTo("one two\nthree\nsupercalifragilistic\nx");
  }

  private Run failingWith(String reason, String... args) {

    Writer failing =
        new FilterWriter(new StringWriter()) {
          @Override
          public void flush() throws IOException {
            throw new IOException(reason);
          }
        };
    StringWriter err = new StringWriter();
    int exitCode =
        Cli.run(
            args, new Terminal(new StringReader(""), failing, err, null), home, shortcut -> false);
    return new Run(exitCode, "", err.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "play", "suggest --guesser morse ___"})
  void aClosedPipeEndsQuietlyAndAnyOtherFailureOfOutputWithOne(String command) {
    assertThat(failingWith("Broken pipe", command.split(" "))).isEqualTo(new Run(0, "", ""));
    Run full = failingWith("No space left on device", command.split(" "));
    assertThat(full.exitCode()).isOne();
    assertThat(full.err()).isEqualTo("Could not write the output: No space left on device.\n");
  }
}
