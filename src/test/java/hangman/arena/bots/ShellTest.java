package hangman.arena.bots;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellTest {
  private static final String QUOTED = "\"C:\\My Tools\\py.exe\" \"my bot.py\" --name \"a & b\"";

  @Test
  void cmdGetsOneOuterPairOfQuotesToDropAndKeepsTheRest() {
    assertThat(Shell.running(QUOTED, true).command())
        .containsExactly(
            "cmd", "/d", "/s", "/c", "\"\"C:\\My Tools\\py.exe\" \"my bot.py\" --name \"a & b\"\"");
  }

  @Test
  void aLastBackslashDoesNotEscapeTheClosingQuote() {
    assertThat(Shell.running("bot C:\\words\\", true).command()).endsWith("\"bot C:\\words\\ \"");
  }

  @Test
  void pythonOnWindowsIsToldToSpeakUtf8() {
    assertThat(Shell.running("py bot.py", true).environment())
        .containsEntry("PYTHONIOENCODING", "utf-8");
  }

  @Test
  void shGetsTheLineAsItIs() {
    assertThat(Shell.running(QUOTED, false).command()).containsExactly("sh", "-c", QUOTED);
  }
}
