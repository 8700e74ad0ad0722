package hangman.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import javax.swing.JFrame;

/** Fills the screen that the window is on, for the projector view, and puts it back. */
final class FullScreen {
  private final JFrame window;
  private final Runnable dropPeer;
  private Rectangle windowed = new Rectangle();

  /** {@code dropPeer} disposes of the native window without closing the game. */
  FullScreen(JFrame window, Runnable dropPeer) {
    this.window = window;
    this.dropPeer = dropPeer;
  }

  void set(boolean full) {
    GraphicsDevice screen = window.getGraphicsConfiguration().getDevice();
    if (full) {
      windowed = window.getBounds();
    }
    // On Windows the exclusive mode keeps the title bar, and minimises when the laptop is clicked.
    if (screen.isFullScreenSupported() && !SystemInfo.isWindows) {
      screen.setFullScreenWindow(full ? window : null);
    } else {
      dropPeer.run();
      window.setUndecorated(full);
      window.setBounds(full ? screen.getDefaultConfiguration().getBounds() : windowed);
      window.setVisible(true);
    }
    window.getRootPane().revalidate();
  }
}
