package hangman.desktop.kit;

import hangman.engine.Background;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** The window's one place for background work, and for dropping it. */
public final class Workers implements Background {
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "hangman-worker");
            thread.setDaemon(true);
            return thread;
          });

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
      future.cancel(true);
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
