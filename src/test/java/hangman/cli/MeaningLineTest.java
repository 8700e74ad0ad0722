package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.words.Meanings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeaningLineTest {
  private static final String EVERY_LETTER = "zqxjkvbpygfwmucldrhsnioate".replaceAll("\\w", "$0\n");

  @TempDir Path home;

  private Run play(String input, String options) {
    return Run.in(home, input, ("play " + options).split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--pack any --seed 1", "--setter evil --seed 1", "--daily"})
  void followsTheAnswer(String options) {
    Run run = play(EVERY_LETTER, options);
    Matcher ending = Pattern.compile("answer was: (\\w+)\\W*\nMeaning: (.+)\n").matcher(run.out());
    assertThat(ending.find()).as(run.out()).isTrue();
    assertThat(ending.group(2)).isEqualTo(Meanings.of(ending.group(1), "en", "en").get(0));
    assertThat(run.out()).containsOnlyOnce(ending.group(2));
  }

  @Test
  void keepsToTheListsSenseWhenTheEvilSetterDeals() throws IOException {
    Path list = Files.writeString(home.resolve("list.txt"), "bat\tIt hits a ball\n");
    Run run = Run.in(home, "bat\n", "play", "--setter", "evil", "--words", list.toString());
    assertThat(run.lines("Meaning")).containsExactly("Meaning: It hits a ball");
  }

  @Test
  void isNotTheTerminalsHint() {
    Run run = play("/hint\n/quit\n", "--pack any --seed 1");
    assertThat(run.lines("Puzzle: ").get(1)).matches("Puzzle: [a-z].*");
    assertThat(run.lines("Meaning")).isEmpty();
  }

  @Test
  void isLeftOutOfStrictPlayAndAfterATypedSecret() {
    assertThat(play(EVERY_LETTER, "--rules strict --pack any").out())
        .contains("GAME:")
        .doesNotContain("Meaning");
    assertThat(play("cat\ncat\n", "--guesser human").out())
        .contains("c a t")
        .doesNotContain("Meaning");
  }
}
