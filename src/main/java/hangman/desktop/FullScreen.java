package hangman.desktop;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import javax.swing.JFrame;

/** Fills the screen that the window is on, for the projector view, and puts it back. */
final class FullScreen {
  private final JFrame window;
  private final Runnable dropPeer;
  private Rectangle windowed = new Rectangle();
  private int windowedState;

  /** {@code dropPeer} disposes of the native window without closing the game. */
  FullScreen(JFrame window, Runnable dropPeer) {
    this.window = window;
    this.dropPeer = dropPeer;
  }

  /**
   * The native window is made afresh each way. Under X11 one that has been full screen goes on
   * reporting that position, so that its menus open away from it.
   */
  void set(boolean full) {
    GraphicsDevice screen = window.getGraphicsConfiguration().getDevice();
    // On Windows the exclusive mode keeps the title bar, and minimises when the laptop is clicked.
    // On macOS it captures the display, and can leave it black (JDK-8312518).
    boolean exclusive =
        screen.isFullScreenSupported() && !SystemInfo.isWindows && !SystemInfo.isMacOS;
    if (full) {
      windowed = window.getBounds();
      windowedState = window.getExtendedState();
    } else if (exclusive) {
      screen.setFullScreenWindow(null);
    }
    dropPeer.run();
    window.setUndecorated(full);
    window.setExtendedState(full ? Frame.NORMAL : windowedState);
    window.setBounds(full ? boundsOf(screen) : windowed);
    window.setVisible(true);
    if (full && exclusive) {
      screen.setFullScreenWindow(window);
    }
    window.getRootPane().revalidate();
  }

  /** The menu bar and the Dock of macOS stay above any window, so it keeps clear of them. */
  private Rectangle boundsOf(GraphicsDevice screen) {
    Rectangle bounds = screen.getDefaultConfiguration().getBounds();
    return SystemInfo.isMacOS
        ? FlatUIUtils.subtractInsets(
            bounds, window.getToolkit().getScreenInsets(screen.getDefaultConfiguration()))
        : bounds;
  }
}
