package hangman.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;

/** Runs commands one at a time: one given while another is running waits its turn. */
public final class Commands implements Executor {
  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private boolean running;

  @Override
  public void execute(Runnable command) {
    waiting.add(command);
    if (running) {
      return;
    }
    running = true;
    try {
      while (!waiting.isEmpty()) {
        waiting.remove().run();
      }
    } finally {
      running = false;
    }
  }
}
