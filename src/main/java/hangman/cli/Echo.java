package hangman.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Hides typing when input is a Unix terminal but output is not, as in {@code play | tee}. Java
 * offers no console then.
 */
final class Echo {
  private Echo() {}

  static <T> T hiddenWhile(Supplier<T> reading) {
    if (!inputIsTerminal() || !stty("-echo")) {
      return reading.get();
    }
    Thread onInterrupt = new Thread(() -> stty("echo"));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      return reading.get();
    } finally {
      stty("echo");
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  private static boolean inputIsTerminal() {
    try {
      String device = Path.of("/dev/stdin").toRealPath().toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notUnix) {
      return false;
    }
  }

  private static boolean stty(String setting) {
    try {
      ProcessBuilder stty = new ProcessBuilder("stty", setting);
      return stty.redirectInput(ProcessBuilder.Redirect.INHERIT).start().waitFor() == 0;
    } catch (IOException noStty) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
