package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundsTest {
  @TempDir Path home;

  private String file(String text) throws IOException {
    return Files.writeString(home.resolve("list.txt"), text).toString();
  }

  @Test
  void roundsPlaysDifferentWordsAndGivesTheScore() throws IOException {
    Run run =
        Run.in(
            home,
            "a\n".repeat(3),
            "play",
            "--words",
            file("aa\naaa\nbb\n"),
            "--rounds",
            "3",
            "--lives",
            "1",
            "--seed",
            "4");
    assertThat(run.lines("You ")).doesNotHaveDuplicates().hasSize(3);
    assertThat(run.out()).contains("Word 3 of 3").endsWith("Score: you won 2 of 3.\n");
    assertThat(new Store(home, problem -> {}).history().statistics().get(0).rounds()).isEqualTo(3);
  }

  @Test
  void moreRoundsThanWordsPlaysEachOnceAndSaysSo() throws IOException {
    Run run = Run.in(home, "a\na\n", "play", "--words", file("aa\naaa\n"), "--rounds", "5");
    assertThat(run.err()).contains("only 2 words");
    assertThat(run.out()).endsWith("won 2 of 2.\n");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void inputThatEndsEarlyKeepsTheRoundsPlayed() throws IOException {
    assertThat(
            Run.in(home, "a\n", "play", "--words", file("aa\naaa\n"), "--rounds", "2").exitCode())
        .isEqualTo(1);
    assertThat(new Store(home, problem -> {}).history().statistics().get(0).rounds()).isEqualTo(1);
  }

  @Test
  void pipedPlayIsOneRoundWithNoScore() throws IOException {
    Run run = Run.in(home, "a\ny\na\n", "play", "--words", file("aa\n"));
    assertThat(run.out()).endsWith("You win! The answer was: aa\n").doesNotContain("Word 1");
    assertThat(Run.in(home, "", "play", "--rounds", "0").exitCode()).isEqualTo(2);
  }

  @Test
  void typedSecretsSwapRoles() {
    Run run = Run.in(home, "ox\nox\nhen\nz\n", "play", "--rounds", "2", "--lives", "1");
    assertThat(run.out())
        .contains("Player 2 sets the secret")
        .endsWith("Score: Player 1: 0, Player 2: 2.\n");
  }
}
