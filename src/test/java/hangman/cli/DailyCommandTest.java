package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyCommandTest {
  @TempDir Path home;

  private Run firstDay(String input) {
    return Run.in(home, input, "play", "--daily", "--date", "2026-01-01");
  }

  @Test
  void aDayCarriesOnFromWhereInputEndedAndIsPlayedOnce() {
    assertThat(firstDay("e\nz\n/hint\n").out()).contains("There is no hint here");
    Run second = firstDay("blend\n");
    assertThat(second.lines("Puzzle:")).containsExactly("Puzzle: _ _ e _ _", "Puzzle: b l e n d");
    assertThat(second.out()).contains("✅❌✅", "Won with 1 miss.", "Played on a later day.");
    Run third = firstDay("");
    assertThat(third.exitCode()).isZero();
    assertThat(third.out()).contains("already played", "✅❌✅");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--daily --date 2026-02-30|is not a date",
        "--daily --date 25/12/2026|Write it as YYYY-MM-DD",
        "--daily --date 2999-01-01|has not come yet",
        "--daily --date 2025-12-31|the first daily word was on 2026-01-01",
        "--date 2026-01-01|--date chooses the day for --daily",
        "--daily --lives 9|does not take --lives"
      })
  void aBadRequestIsExplained(String options, String message) {
    Run run = Run.in(home, "", ("play " + options).split(" "));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
