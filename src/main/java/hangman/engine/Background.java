package hangman.engine;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where slow work runs. Results come back on the thread that owns the engine. */
public interface Background {
  /** Runs everything at once on the caller's thread, as the terminal does. */
  Background INLINE =
      new Background() {
        @Override
        public <T> Job run(Supplier<T> work, Consumer<T> then) {
          then.accept(work.get());
          return Job.NONE;
        }
      };

  <T> Job run(Supplier<T> work, Consumer<T> then);

  /** Work under way. */
  @FunctionalInterface
  interface Job {
    Job NONE = () -> {};

    /** Stops the work if it can be stopped; its result is never delivered. */
    void drop();
  }
}
