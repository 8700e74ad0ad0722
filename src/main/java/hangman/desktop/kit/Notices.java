package hangman.desktop.kit;

import static java.util.Objects.requireNonNull;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Messages for the banner at the top of the window. They may be posted from any thread. */
public final class Notices {
  private final Queue<Notice> waiting = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Consumer<Notice> banner;

  /**
   * A message.
   *
   * @param offer what its button does, if it has one, and {@code label} what that says
   */
  public record Notice(String text, Stay stay, String label, @Nullable Runnable offer) {}

  /** How long a notice shows. */
  public enum Stay {
    UNTIL_NEXT_ACTION,
    WHILE_TRUE,
    NO_LONGER
  }

  /** Says what has just happened. It goes with the next thing that the player does. */
  public void post(String message) {
    add(new Notice(message, Stay.UNTIL_NEXT_ACTION, "", null));
  }

  /** As {@link #post}, with a button. */
  public void offer(String message, String label, Runnable action) {
    add(new Notice(message, Stay.UNTIL_NEXT_ACTION, label, action));
  }

  /** Says what stays true, such as that nothing can be saved. */
  public void warn(String message) {
    add(new Notice(message, Stay.WHILE_TRUE, "", null));
  }

  /** Takes back a warning that has stopped being true. */
  public void withdraw(String message) {
    add(new Notice(message, Stay.NO_LONGER, "", null));
  }

  private void add(Notice notice) {
    waiting.add(notice);
    if (banner != null) {
      SwingUtilities.invokeLater(this::deliver);
    }
  }

  /** Called on the event thread; earlier messages have waited for it. */
  public void showIn(Consumer<Notice> display) {
    banner = display;
    deliver();
  }

  private void deliver() {
    for (Notice notice = waiting.poll(); notice != null; notice = waiting.poll()) {
      requireNonNull(banner).accept(notice);
    }
  }
}
