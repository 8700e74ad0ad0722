package hangman.arena;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs jobs side by side. */
public final class Jobs {
  private Jobs() {}

  /**
   * Waits for them all. Interrupting the caller cancels them; a failure ends them and is thrown.
   */
  public static void run(List<Runnable> jobs, int threads) {
    ExecutorService pool = Executors.newFixedThreadPool(threads, Jobs::daemon);
    CompletionService<Boolean> finished = new ExecutorCompletionService<>(pool);
    try {
      for (Runnable job : jobs) {
        Future<Boolean> unused = finished.submit(job, true);
      }
      for (int i = 0; i < jobs.size(); i++) {
        finished.take().get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  /** A thread that does not keep Java alive. */
  public static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "hangman-arena");
    thread.setDaemon(true);
    return thread;
  }
}
