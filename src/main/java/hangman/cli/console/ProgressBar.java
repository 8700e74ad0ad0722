package hangman.cli.console;

import java.util.function.LongSupplier;

/** Shows an arena run's progress, on a terminal only. */
public final class ProgressBar {
  private static final int WIDTH = 30;
  private static final int REDRAW_MILLIS = 100;

  private ProgressBar() {}

  public static void during(
      Terminal terminal, String name, LongSupplier finished, long games, Runnable run) {
    if (!terminal.isInteractive()) {
      run.run();
      return;
    }
    Thread drawing = new Thread(() -> draw(terminal, name, finished, games));
    drawing.start();
    try {
      run.run();
    } finally {
      drawing.interrupt();
      try {
        drawing.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static void draw(Terminal terminal, String name, LongSupplier finished, long games) {
    try {
      while (true) {
        long done = finished.getAsLong();
        int filled = (int) (done * WIDTH / games);
        terminal.status(
            name
                + " ["
                + "#".repeat(filled)
                + "-".repeat(WIDTH - filled)
                + "] "
                + done
                + "/"
                + games);
        Thread.sleep(REDRAW_MILLIS);
      }
    } catch (InterruptedException over) {
      terminal.status("");
    }
  }
}
