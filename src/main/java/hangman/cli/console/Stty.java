package hangman.cli.console;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;

/** Asks and sets a Unix terminal, which Java cannot. */
final class Stty {
  private Stty() {}

  /**
   * Hides typing when input is a terminal but output is not, as in {@code play | tee}. Java offers
   * no console then.
   */
  static <T> T hiddenWhile(Supplier<T> reading) {
    if (run("-echo").isEmpty()) {
      return reading.get();
    }
    Thread onInterrupt = new Thread(() -> run("echo"));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      return reading.get();
    } finally {
      run("echo");
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  /** The terminal's width, if it says. */
  static Optional<Integer> columns() {
    return run("size")
        .filter(size -> size.matches("\\d+ [1-9]\\d{1,3}"))
        .map(size -> Integer.valueOf(size.substring(size.indexOf(' ') + 1)));
  }

  private static Optional<String> run(String argument) {
    if (!StreamTargets.inputMayBeTerminal()) {
      return Optional.empty();
    }
    try {
      Process stty =
          new ProcessBuilder("stty", argument)
              .redirectInput(ProcessBuilder.Redirect.INHERIT)
              .start();
      String said = new String(stty.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
      return stty.waitFor() == 0 ? Optional.of(said.strip()) : Optional.empty();
    } catch (IOException noStty) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
