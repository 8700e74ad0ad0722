package hangman.desktop.kit;

import static java.util.Objects.requireNonNull;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Messages for the banner at the top of the window. They may be posted from any thread. */
public final class Notices {
  private final Queue<String> waiting = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Consumer<String> banner;

  public void post(String message) {
    waiting.add(message);
    if (banner != null) {
      SwingUtilities.invokeLater(this::deliver);
    }
  }

  /** Called on the event thread; earlier messages have waited for it. */
  public void showIn(Consumer<String> display) {
    banner = display;
    deliver();
  }

  private void deliver() {
    for (String message = waiting.poll(); message != null; message = waiting.poll()) {
      requireNonNull(banner).accept(message);
    }
  }
}
