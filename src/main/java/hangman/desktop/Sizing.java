package hangman.desktop;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Theme;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JFrame;
import javax.swing.Timer;

/** The window's size, which is remembered, and the zoom that makes the interface fill it. */
final class Sizing {
  /** The window size at which the interface is drawn at its natural size. */
  private static final Dimension NATURAL = new Dimension(960, 660);

  /** The least that every screen fits in. */
  private static final Dimension SMALLEST = new Dimension(760, 560);

  /** A projector is zoomed further, but must leave the puzzle the largest thing on it. */
  private static final Dimension PROJECTED = new Dimension(800, 590);

  private static final int STEPS = 16;
  private static final int SETTLE_MILLIS = 150;

  private final Timer settled = new Timer(SETTLE_MILLIS, event -> settle());
  private final JFrame window;
  private final Preferences preferences;

  Sizing(JFrame window, Preferences preferences) {
    this.window = window;
    this.preferences = preferences;
  }

  /** Sizes the window as it was last left. Called before any component is made, to set the zoom. */
  void restore() {
    Dimension stored =
        new Dimension(preferences.get(Setting.WIDTH), preferences.get(Setting.HEIGHT));
    window.setMinimumSize(onScreen(scaled(SMALLEST, 1)));
    window.setSize(onScreen(stored.width > 0 && stored.height > 0 ? stored : scaled(NATURAL, 1)));
    window.setLocationRelativeTo(null);
    if (preferences.get(Setting.MAXIMISED)) {
      window.setExtendedState(Frame.MAXIMIZED_BOTH);
    }
    UIScale.setZoomFactor(
        zoom(preferences.get(Setting.MAXIMISED) ? desktop().getSize() : window.getSize()));
  }

  void follow() {

    settled.setRepeats(false);
    window.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            settled.restart();
          }
        });

    // The window manager may have had its own idea of the size.
    if (zoom(window.getSize()) != UIScale.getZoomFactor()) {
      settled.start();
    }
  }

  void watchSettings() {
    preferences.watch(Setting.PROJECTOR, settled::restart);
    preferences.watch(Setting.TEXT_SIZE, this::makeRoomForText);
  }

  private void settle() {
    if (!window.isDisplayable()) {
      return;
    }
    if (!preferences.get(Setting.PROJECTOR)) {
      boolean maximised = (window.getExtendedState() & Frame.MAXIMIZED_BOTH) != 0;
      preferences.set(Setting.MAXIMISED, maximised);
      if (!maximised) {
        preferences.set(Setting.WIDTH, window.getWidth());
        preferences.set(Setting.HEIGHT, window.getHeight());
      }
    }
    if (UIScale.setZoomFactor(zoom(window.getSize()))) {
      Theme.restyle();
    }
  }

  private void makeRoomForText() {
    Dimension needed = onScreen(scaled(SMALLEST, preferences.get(Setting.TEXT_SIZE) / 100f));
    if (needed.width > window.getWidth() || needed.height > window.getHeight()) {
      window.setSize(
          Math.max(needed.width, window.getWidth()), Math.max(needed.height, window.getHeight()));
      window.setLocationRelativeTo(null);
    }
    settle();
  }

  /**
   * The interface grows with the window and the text size, but never past what the window can hold.
   */
  private float zoom(Dimension size) {
    float wanted = Math.max(1, room(size, NATURAL)) * preferences.get(Setting.TEXT_SIZE) / 100;
    float zoom = Math.max(wanted, preferences.get(Setting.PROJECTOR) ? room(size, PROJECTED) : 0);
    return (float)
        Math.max(0.5, Math.floor(Math.min(zoom, room(size, SMALLEST)) * STEPS + 0.05) / STEPS);
  }

  /** How many times a logical size fits in a real one. */
  private static float room(Dimension size, Dimension logical) {
    Dimension needed = scaled(logical, 1);
    return Math.min((float) size.width / needed.width, (float) size.height / needed.height);
  }

  /** A size at the scale of the system's own font, whatever the zoom is now. */
  private static Dimension scaled(Dimension size, float factor) {
    float scale = factor * UIScale.getUserScaleFactor() / UIScale.getZoomFactor();
    return new Dimension(Math.round(size.width * scale), Math.round(size.height * scale));
  }

  private static Dimension onScreen(Dimension size) {
    Rectangle desktop = desktop();
    return new Dimension(
        Math.min(size.width, desktop.width), Math.min(size.height, desktop.height));
  }

  private static Rectangle desktop() {
    return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
  }
}
