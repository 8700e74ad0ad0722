package hangman.desktop.board;

import hangman.text.SpokenWording;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.accessibility.AccessibleContext;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Tells a screen reader what has happened. Swing has no live regions, and Orca and NVDA speak only
 * changes to the focused control, so news is that control's description until the focus leaves it.
 * For the event thread.
 */
public final class Announcer {
  /** Something to say, worded when it is said. */
  interface News {
    /** {@code withFocus} if the focus is arriving, when the control's name is read out too. */
    String text(boolean withFocus);
  }

  /** Turns of the event queue: enough for a repaint, and for the focus to take its next step. */
  private static final int SETTLING_TURNS = 3;

  private static final Announcer ONE = new Announcer();

  private final Map<Component, News> waiting = new LinkedHashMap<>();
  private final Map<Component, @Nullable String> ownDescriptions = new HashMap<>();
  private List<Component> lastSources = List.of();

  /** What went with the focus, and follows it if it moves again before it has settled. */
  private String carried = "";

  private int turnsToWait;

  private Announcer() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager()
        .addPropertyChangeListener("focusOwner", event -> focusMoved());
  }

  /**
   * Says a text once, unless its source is hidden or has newer news by then. An empty text takes
   * back what the source last said.
   */
  public static void say(Component source, String text) {
    if (text.isEmpty()) {
      ONE.withdraw(source);
    } else {
      say(source, withFocus -> text);
    }
  }

  static void say(Component source, News news) {
    ONE.waiting.put(source, news);
    ONE.settleSoon();
  }

  private void withdraw(Component source) {
    waiting.remove(source);
    if (lastSources.equals(List.of(source))) {
      restoreAllBut(null);
    }
  }

  /** Set before the focus event goes out, the news is read with the control and not again. */
  private void focusMoved() {
    Component focused = focusOwner();
    if (focused != null) {
      carried = SpokenWording.sentences(carried, take(true));
      describe(focused, carried);
    }
    settleSoon();
  }

  private void settleSoon() {
    if (turnsToWait == 0) {
      SwingUtilities.invokeLater(this::waitATurn);
    }
    turnsToWait = SETTLING_TURNS;
  }

  private void waitATurn() {
    if (--turnsToWait == 0) {
      settle();
    } else {
      SwingUtilities.invokeLater(this::waitATurn);
    }
  }

  private void settle() {
    carried = "";
    Component focused = focusOwner();
    restoreAllBut(focused);
    if (focused != null) {
      describe(focused, take(false));
    }
  }

  private String take(boolean withFocus) {
    List<Component> sources = new ArrayList<>();
    String all = "";
    for (Map.Entry<Component, News> entry : waiting.entrySet()) {
      String text = entry.getKey().isShowing() ? entry.getValue().text(withFocus) : "";
      if (!text.isEmpty()) {
        sources.add(entry.getKey());
        all = SpokenWording.sentences(all, text);
      }
    }
    waiting.clear();
    lastSources = sources.isEmpty() ? lastSources : sources;
    return all;
  }

  private void describe(Component control, String text) {
    AccessibleContext context = control.getAccessibleContext();
    if (context != null && !text.isEmpty()) {
      String before = context.getAccessibleDescription();
      if (!ownDescriptions.containsKey(control)) {
        ownDescriptions.put(control, before);
      }
      // NVDA skips a text equal to the last, and clearing it first makes Orca say it twice.
      context.setAccessibleDescription(text.equals(before) ? text + " " : text);
    }
  }

  private void restoreAllBut(@Nullable Component kept) {
    for (Component control : List.copyOf(ownDescriptions.keySet())) {
      if (control != kept) {
        String own = ownDescriptions.remove(control);
        AccessibleContext context = control.getAccessibleContext();
        // With none set, a description follows the control's tooltip.
        context.setAccessibleDescription(null);
        if (context.getAccessibleDescription() == null) {
          context.setAccessibleDescription(own);
        }
      }
    }
  }

  private static @Nullable Component focusOwner() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
  }
}
