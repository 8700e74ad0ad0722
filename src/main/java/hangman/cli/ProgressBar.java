package hangman.cli;

import hangman.arena.Results;

/** Shows an arena run's progress, on a terminal only. */
final class ProgressBar {
  private static final int WIDTH = 30;
  private static final int REDRAW_MILLIS = 100;

  private ProgressBar() {}

  static void during(Terminal terminal, Results results, int games, Runnable run) {
    if (!terminal.isInteractive()) {
      run.run();
      return;
    }
    Thread drawing = new Thread(() -> draw(terminal, results, games));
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

  private static void draw(Terminal terminal, Results results, int games) {
    try {
      while (true) {
        int done = results.rate().games();
        int filled = (int) ((long) done * WIDTH / games);
        terminal.status(
            results.name()
                + " ["
                + "#".repeat(filled)
                + "-".repeat(WIDTH - filled)
                + "] "
                + done
                + "/"
                + games);
        Thread.sleep(REDRAW_MILLIS);
      }
    } catch (InterruptedException finished) {
      terminal.status("");
    }
  }
}
