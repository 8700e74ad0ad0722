package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.arena.bots.LineReader;
import hangman.game.Motif;
import hangman.solo.Shortcut;
import java.io.Reader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
  @Test
  void strictPrintsItsProtocolAndNothingElse() {
    Run run = Run.of("Ox\nz\nz\nX\nx\no\n", "play", "--rules", "strict");
    assertThat(run)
        .isEqualTo(
            new Run(
                0,
                "GAME: Welcome to HANGMAN!\nGAME: player 1 Enter a hangman word:\n"
                    + turn("", "__", "NOPE")
                    + turn("  _\n |_|\n", "__", "NOPE")
                    + turn("  _\n |_|\n  |\n  |\n", "__", "YES")
                    + turn("  _\n |_|\n  |\n  |\n", "_x", "YES").repeat(2)
                    + "GAME: Current hangman status:\n  _\n |_|\n  |\n  |\nox\nGAME: player 2 wins!\n",
                ""));
  }

  private static String turn(String figure, String word, String reply) {
    return "GAME: Current hangman status:\n%s%s\nGAME: player 2 guess a letter:\nGAME: %s!\n"
        .formatted(figure, word, reply);
  }

  @Test
  void strictExplainsBadInputOnStandardErrorAndAsksAgain() {
    Run run = Run.of("two words\nox\n7\nox\nq\n", "play", "--rules", "strict", "--lives", "1");
    assertThat(run.err().lines()).hasSize(3);
    assertThat(run.out()).endsWith("--|--\n  |\n / \\\n__\nGAME: player 1 wins!\n");
  }

  @Test
  void standardPrintsTheLinesThatScriptsRelyOn() {
    Run run = Run.of("\uFEFFDon't stop\r\nn\r\ne\r\nx\r\nx\r\n\r\nd\r\nDONT STOP", "play");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .contains("\nPuzzle: _ _ n ' _   _ _ _ _\nMisses: e x\nGuesses left: 4\n")
        .contains("No X. 4 guesses left.", "You already tried X.", "That is not a letter.")
        .endsWith(
            "Puzzle: D o n ' t   s t o p\nMisses: e x\nGuesses left: 4\nYou win! The answer was: Don't stop\n");
    assertThat(run.lines("Puzzle:")).hasSize(8);
  }

  @Test
  void aLossNamesTheAnswer() {
    Run run = Run.of("banana\nq\nz\n", "play", "--lives", "2");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).endsWith("You lose. The answer was: banana\n").containsOnlyOnce("banana");
  }

  @Test
  void aWrongTryAgainstTheComputerIsFreeAndARightOneWins() {
    Run run =
        Run.of(
            "jukebox\ny\njackpot\nmaybe\ny\njukebox\n",
            "play",
            "--guesser",
            "morse",
            "--seed",
            "1");
    assertThat(run.out()).contains("cost nothing", "Please answer y or n", "before the computer");
    assertThat(run.lines("The computer guesses")).hasSize(1);
  }

  @Test
  void oneSeedGivesOneGame() {
    String input = "jukebox\n" + "n\n".repeat(26);
    Run run = Run.of(input, "play", "--guesser", "morse", "--seed", "3");
    assertThat(run.out()).contains("The computer loses.");
    assertThat(Run.of(input, "play", "--guesser", "morse", "--seed", "3")).isEqualTo(run);
    assertThat(Run.of(input, "play", "--guesser", "morse", "--seed", "4")).isNotEqualTo(run);
  }

  @Test
  void earlyEndOfInputExitsOne() {
    Run run = Run.of("banana\na\n", "play");
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).isEqualTo("Input ended before the game did.\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "play --lives 0",
        "play --lives 27",
        "play --guesser oracle",
        "play --rules x",
        "dance"
      })
  void badUsageExitsTwoBeforeAnyPrompt(String command) {
    Run run = Run.of("", command.split(" "));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("--help").doesNotContain("Exception");
  }

  @Test
  void anOverlongLineIsRefusedAndTheGameGoesOn() {
    Run run = Run.of("a".repeat(201) + "\n" + "a".repeat(100_000) + "\nb\nb\n", "play");
    assertThat(run.err().lines()).hasSize(2).allMatch(line -> line.contains("200 characters"));
    assertThat(run.out()).endsWith("The answer was: b\n");
  }

  @Test
  void anEndlessLineIsCutWithoutWaitingForItsEnd() {
    Reader endless =
        new StringReader("") {
          @Override
          public int read(char[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, 'a');
            return length;
          }
        };
    assertThat(new LineReader(endless).next().orElseThrow().cut()).isTrue();
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    Run game = Run.of("a\033[2Jb\nab\u202E\n\033]0;x\007\nab\n", "play");
    Run usage = Run.of("", "play", "--guesser", "\033[31m");
    assertThat(game.exitCode()).isZero();
    assertThat(game.out() + game.err() + usage.err()).doesNotContain("\033", "\007", "\u202E");
  }

  @Test
  void optionsWithoutACommandGoToTheWindow() {
    assertThat(Run.of("", "--picture", "snowman", "--pack", "food").out())
        .isEqualTo(
            new Shortcut(Optional.of(Motif.SNOWMAN), Optional.of("food"), Optional.empty())
                .toString());
    assertThat(Run.of("", "--pack", "food", "play").exitCode()).isEqualTo(2);
    assertThat(Run.of("", "--picture", "dragon").exitCode()).isEqualTo(2);
  }
}
