package hangman.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.players.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsPlayTest {
  @TempDir Path home;

  private String file(String text) throws IOException {
    return Files.writeString(home.resolve("list.txt"), text).toString();
  }

  @Test
  void koreanIsGuessedByJamoAndReadInSyllables() throws IOException {
    Run run = Run.in(home, "나\nㄴ\nㅏ\n나무\n", "play", "--words", file("나무\ttree\n"));

    assertThat(run.out())
        .contains("나 is the letters ㄴ ㅏ.", "Puzzle: ㄴ ㅏ _ _\n", "Syllables: 나 _ _\n", "You win!");
    assertThat(run.lines("Guesses left:")).containsOnly("Guesses left: 6");
  }

  @Test
  void aRightToLeftGameHasNoDirectionMarks() throws IOException {
    Run run = Run.in(home, "ب\nا\nأسد\n", "play", "--words", file("أسد\tlion\n"));

    assertThat(run.out()).contains("Puzzle: أ _ _\n", "You win!").doesNotContainPattern("\\p{Cf}");
  }

  @ParameterizedTest
  @CsvSource({"et, põder", "hu, gyűrű", "ar, أسد", "ja, でんわ", "ko, 닭고기", "hi, विद्यालय"})
  void everyGuesserFinishesAGame(String tag, String word) throws IOException {
    for (Strategy strategy : Strategy.values()) {
      String name = strategy.name().toLowerCase(Locale.ROOT);
      String input = word + "\n" + "n\n".repeat(60);
      Run play = Run.in(home, input, "play", "--language", tag, "--guesser", name, "--seed", "1");
      Run suggest = Run.in(home, "", "suggest", "--language", tag, "--guesser", name, "___");

      assertThat(play.out()).as(name).contains("The answer was: " + word);
      assertThat(Alphabets.named(tag, false).orElseThrow().letters())
          .contains(suggest.out().codePointAt(0));
    }
  }

  @Test
  void suggestReadsSyllablesAndConjuncts() throws IOException {
    assertThat(Run.of("", "suggest", "--dictionary", file("나무\n바다\n"), "나ㅁ_").out())
        .isEqualTo("ㅜ\n");
    assertThat(Run.of("", "suggest", "--dictionary", file("विद्यालय\nकिताब\n"), "विद्या_य").out())
        .isEqualTo("ल\n");
  }

  @Test
  void aListOfTooManyLettersNamesTheLimitAndPlaysOnceSwapped() throws IOException {
    String words =
        file(
            IntStream.range(0, 100)
                .mapToObj(
                    i ->
                        Character.toString(0x4E00 + i) + Character.toString(0x5E00 + i) + "\tcat\n")
                .collect(joining()));

    assertThat(Run.in(home, "", "play", "--words", words).err())
        .contains("more than 120 different letters", "--swap");
    assertThat(Run.in(home, "cat\n", "play", "--words", words, "--swap").out())
        .contains("You win!");
  }
}
