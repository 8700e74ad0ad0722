package hangman.desktop.kit;

import hangman.engine.Background;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** The window's one place for background work, and for dropping it. */
public final class Workers implements Background, Executor {
  private static final int DRAIN_SECONDS = 2;

  private final ExecutorService threads;
  private final boolean interruptible;

  private Workers(ExecutorService threads, boolean interruptible) {
    this.threads = threads;
    this.interruptible = interruptible;
  }

  /** For thinking: as many threads as jobs, each stopped when dropped or when the window closes. */
  public static Workers forThinking() {
    return new Workers(Executors.newCachedThreadPool(task -> thread(task, true)), true);
  }

  /**
   * For the store: one job at a time, in order, never cut short, and finished before Java exits.
   */
  public static Workers forDisk() {
    return new Workers(
        new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> thread(task, false)),
        false);
  }

  private static Thread thread(Runnable task, boolean daemon) {
    Thread thread = new Thread(task, "hangman-worker");
    thread.setDaemon(daemon);
    return thread;
  }

  /** Runs work whose only result is its effect. */
  @Override
  public void execute(Runnable work) {
    run(
        () -> {
          work.run();
          return true;
        },
        done -> {});
  }

  /** Waits a little for the jobs so far; Java does not, when it is told to stop at a log-out. */
  public void drain() {
    try {
      threads.submit(() -> {}).get(DRAIN_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException | ExecutionException | TimeoutException e) {
      // What is still unsaved is no worse off than after a kill.
    }
  }

  @Override
  public <T> Job run(Supplier<T> work, Consumer<T> then) {
    AtomicBoolean dropped = new AtomicBoolean();
    Future<?> future =
        threads.submit(
            () -> {
              Runnable delivery = attempt(work, then);
              SwingUtilities.invokeLater(
                  () -> {
                    if (!dropped.get()) {
                      delivery.run();
                    }
                  });
            });
    return () -> {
      dropped.set(true);
      future.cancel(interruptible);
    };
  }

  /** A failure is thrown again on the event thread, whose handler reports it. */
  private static <T> Runnable attempt(Supplier<T> work, Consumer<T> then) {
    try {
      T result = work.get();
      return () -> then.accept(result);
    } catch (RuntimeException | Error failure) {
      return () -> {
        throw failure;
      };
    }
  }
}
