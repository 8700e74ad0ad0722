package hangman.arena.bots;

import java.util.List;

/** Hands a command line to the system's shell, as it was typed. */
final class Shell {
  private Shell() {}

  static ProcessBuilder running(String command, boolean onWindows) {
    if (!onWindows) {
      return new ProcessBuilder("sh", "-c", command);
    }
    // With /s, cmd drops the outer pair of quotes and keeps all others. Java passes on a quoted
    // argument untouched, unless a backslash comes before its last quote.
    String quoted = '"' + command + (command.endsWith("\\") ? " " : "") + '"';
    ProcessBuilder builder = new ProcessBuilder(List.of("cmd", "/d", "/s", "/c", quoted));
    // The protocol is UTF-8, and Python would use the ANSI code page on a pipe.
    builder.environment().put("PYTHONIOENCODING", "utf-8");
    return builder;
  }
}
