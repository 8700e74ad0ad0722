package hangman.desktop;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Preferences;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Theme;
import hangman.desktop.kit.Workers;
import hangman.engine.GameEngine;
import hangman.text.Messages;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.util.SplittableRandom;
import javax.swing.SwingUtilities;

/** Opens the window. */
public final class DesktopApp {
  private DesktopApp() {}

  /** Returns false, having said why, if there is no display to open it on. */
  public static boolean open() {
    if (!hasDisplay()) {
      System.err.println(Messages.get("noDisplay"));
      return false;
    }
    SwingUtilities.invokeLater(
        () -> {
          Preferences preferences = new Preferences();
          Theme.install(preferences.get(Setting.DARK));
          Workers workers = new Workers();
          GameEngine engine = new GameEngine(workers, new SplittableRandom());
          new MainWindow(new App(engine, preferences, workers)).setVisible(true);
        });
    return true;
  }

  /** A display that is named but absent, or a Java built without AWT, fails with an error. */
  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError e) {
      return false;
    }
  }
}
