package hangman.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Background jobs whose results arrive as commands, unless they are dropped first. Internal. */
public final class PendingWork {
  private final Executor commands;
  private final List<Background.Job> jobs = new ArrayList<>();
  private int drops;

  public PendingWork(Executor commands) {
    this.commands = commands;
  }

  public <T> void run(Background where, Supplier<T> work, Consumer<T> then) {
    int dropsBefore = drops;
    Consumer<T> unlessDropped =
        result -> {
          if (drops == dropsBefore) {
            then.accept(result);
          }
        };
    jobs.add(where.run(work, result -> commands.execute(() -> unlessDropped.accept(result))));
  }

  public void drop() {
    drops++;
    jobs.forEach(Background.Job::drop);
    jobs.clear();
  }
}
