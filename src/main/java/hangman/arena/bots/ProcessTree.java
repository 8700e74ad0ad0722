package hangman.arena.bots;

import hangman.arena.Jobs;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * A process and all that have been seen under it. An orphan is no longer anyone's descendant, so
 * the tree is watched while it lives. Every tree ends when Java does.
 */
final class ProcessTree {
  /** A look reads the whole process table, so looks thin out once a program has started. */
  private static final int FIRST_PAUSE_MILLIS = 5;

  private static final int LONGEST_PAUSE_MILLIS = 100;
  private static final int DEATH_MILLIS = 1000;

  private static final Set<ProcessTree> LIVING = ConcurrentHashMap.newKeySet();
  private static boolean hooked;
  private static boolean exiting;

  private final Process root;
  private final Set<ProcessHandle> seen = new LinkedHashSet<>();
  private final Thread watcher = Jobs.daemon(this::watch);

  private ProcessTree(Process root) {
    this.root = root;
    seen.add(root.toHandle());
  }

  /** Throws a {@link CancellationException} if Java is exiting, when nothing would end it. */
  static synchronized ProcessTree start(ProcessBuilder command) throws IOException {
    if (!hooked) {
      hooked = true;
      try {
        Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::endAll));
      } catch (IllegalStateException tooLate) {
        exiting = true;
      }
    }
    if (exiting) {
      throw new CancellationException();
    }
    ProcessTree tree = new ProcessTree(command.start());
    LIVING.add(tree);
    tree.watcher.start();
    return tree;
  }

  private static synchronized void endAll() {
    exiting = true;
    LIVING.forEach(ProcessTree::end);
  }

  Process root() {
    return root;
  }

  private void watch() {
    try {
      for (long pause = FIRST_PAUSE_MILLIS;
          ;
          pause = Math.min(pause * 5 / 4, LONGEST_PAUSE_MILLIS)) {
        Thread.sleep(pause);
        look();
      }
    } catch (InterruptedException ended) {
      // The last look is taken by whoever ends the tree.
    }
  }

  synchronized void look() {
    seen.removeIf(process -> !process.isAlive());
    for (ProcessHandle process : List.copyOf(seen)) {
      if (process.parent().filter(seen::contains).isEmpty()) {
        process.descendants().forEach(seen::add);
      }
    }
  }

  /** Parents go first, so that none starts a child again. */
  synchronized void end() {
    if (LIVING.contains(this)) {
      watcher.interrupt();
      look();
      seen.forEach(ProcessHandle::destroyForcibly);
      LIVING.remove(this);
      try {
        root.waitFor(DEATH_MILLIS, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
