package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.players.Strategy;
import hangman.store.Statistics;
import hangman.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoloPlayTest {
  @TempDir Path home;

  private String file(String text) throws IOException {
    return Files.writeString(home.resolve("list.txt"), text).toString();
  }

  @Test
  void aListPlaysInItsOwnAlphabetWithHintsAndIsRecorded() throws IOException {
    Run run = Run.in(home, "n\n/hint\nñ\nAÑO\n", "play", "--words", file("año\tTwelve months\r\n"));
    assertThat(run.out())
        .contains("Misses: n\n", "Clue: Twelve months", "Puzzle: _ ñ _", "You win!")
        .doesNotContain("Type the secret");
    assertThat(run.err()).isEmpty();
    assertThat(new Store(home, problem -> {}).history().statistics())
        .containsExactly(new Statistics("solo", "file:list.txt", 1, 1, 1, 1, 1));
  }

  @Test
  void aNoteShowsFreeAndAClueKeepsItsAnswerBack() throws IOException {
    String words = file("(to) whisper\tWhisper it softly\n");
    Run run = Run.in(home, "/hint\nwhisper\n", "play", "--words", words, "--length", "7");
    assertThat(run.out())
        .contains("Puzzle: ( t o )   _ _ _ _ _ _ _", "Clue: _____ it softly", "You win!");
    assertThat(Run.in(home, "whisper\n", "play", "--words", words, "--setter", "evil").out())
        .contains("You win!");
  }

  @Test
  void swapPlaysTheCluesInTheirOwnLanguage() throws IOException {
    Run run = Run.in(home, "/hint\nкот\n", "play", "--words", file("cat\tкот\n"), "--swap");
    assertThat(run.out()).contains("Clue: cat", "You win!");
    assertThat(
            Run.in(
                    home,
                    "",
                    "play",
                    "--pack",
                    "russian",
                    "--swap",
                    "--guesser",
                    "greedy",
                    "--seed",
                    "1")
                .out())
        .contains("Puzzle: _");
    assertThat(Run.in(home, "", "play", "--pack", "any", "--swap").err()).contains("no clues");
  }

  @Test
  void aMissedWordCanBePractisedUntilItIsWon() throws IOException {
    Run.in(home, "z\n", "play", "--words", file("кот\n"), "--language", "ru", "--lives", "1");
    Run.in(home, "я\n", "play", "--words", file("кот\n"), "--lives", "1");
    assertThat(Run.in(home, "кот\n", "play", "--pack", "missed").out()).contains("You win!");
    assertThat(Run.in(home, "", "play", "--pack", "missed").err()).contains("comes back tomorrow");
  }

  @Test
  void aSeedGivesTheSameWordWhateverWasPlayedBefore() {
    String[] command =
        "play --pack animals --difficulty hard --length 5 --seed 9 --guesser greedy".split(" ");
    Run first = Run.in(home, "n\n".repeat(26), command);
    assertThat(first.lines("Puzzle").get(0)).isEqualTo("Puzzle: _ _ _ _ _");
    assertThat(Run.in(home, "n\n".repeat(26), command)).isEqualTo(first);
  }

  @Test
  void whatCannotBeDealtIsExplained() throws IOException {
    assertThat(Run.in(home, "", "play", "--pack", "dragons").err()).contains("animals");
    assertThat(Run.in(home, "", "play", "--pack", "food", "--length", "99").err())
        .contains("no word of 99 letters");
    assertThat(Run.in(home, "", "play", "--words", file("кот\n"), "--language", "es").err())
        .contains("Spanish alphabet");
    assertThat(Run.in(home, "", "play", "--language", "xx").exitCode()).isEqualTo(2);
  }

  @Test
  void withNowhereToSaveTheGamePlaysAndSaysSoOnce() throws IOException {
    String words = file("cat\n");
    Run run = Run.in(Path.of(words, "home"), "cat\n", "play", "--words", words);
    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).containsOnlyOnce("cannot save");
  }

  @ParameterizedTest
  @CsvSource({"el,σεισμός", "he,מים", "ru,йогурт", "tr,yarış"})
  void everyGuesserPlaysInEveryAlphabet(String language, String secret) {
    for (String guesser : Strategy.ids()) {
      Run run =
          Run.in(
              home,
              secret + "\n" + "n\n".repeat(40),
              "play",
              "--language",
              language,
              "--guesser",
              guesser);
      assertThat(run.out()).endsWith("The answer was: " + secret + "\n");
    }
  }

  @Test
  void theEvilSetterSaysSoAndDodges() throws IOException {
    String words = file("bat\ncat\nhat\nlonger\n");
    Run run =
        Run.in(
            home,
            "a\nt\nb\ncat\nh\n",
            "play",
            "--setter",
            "evil",
            "--words",
            words,
            "--length",
            "3");
    assertThat(run.out())
        .contains("I have not chosen a word")
        .endsWith(
            "Guesses left: 4\nYou win! The answer was: hat\nMeaning: A covering for the head\n");
  }

  @Test
  void theEvilSetterNeverNamesAWordItDeniedToAnOnlooker() throws IOException {
    for (String tried : List.of("cat", "dog")) {
      String[] command = {
        "play",
        "--setter",
        "evil",
        "--guesser",
        "greedy",
        "--words",
        file("cat\ndog\n"),
        "--lives",
        "1"
      };
      Run run = Run.in(home, "y\n" + tried + "\n" + "n\n".repeat(9), command);
      assertThat(run.out()).contains("cost nothing", "The answer was").doesNotEndWith(tried + "\n");
    }
  }
}
