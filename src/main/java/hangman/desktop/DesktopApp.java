package hangman.desktop;

import hangman.desktop.kit.Theme;
import hangman.messages.Messages;
import hangman.play.settings.Setting;
import hangman.school.AssignmentFile;
import hangman.solo.Shortcut;
import hangman.store.Store;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import javax.swing.SwingUtilities;

/** Opens the window. */
public final class DesktopApp {
  private DesktopApp() {}

  /** Returns false, having said why, if there is no display to open it on. */
  public static boolean open(Shortcut shortcut) {
    return open(shortcut, Optional.empty());
  }

  /** As the other, on an assignment: the one in {@code file}, or else one inside this JAR. */
  public static boolean open(Shortcut shortcut, Optional<Path> file) {
    new Preloader().start();
    MacOs.prepare();
    // The files are read on another thread while this one starts Swing.
    Startup opening =
        new Startup(Store.defaultHome(), shortcut, Locale.getDefault(), new SplittableRandom());
    if (!hasDisplay()) {
      System.err.println(Messages.get("noDisplay"));
      return false;
    }
    App app = opening.app();
    Thread.setDefaultUncaughtExceptionHandler(new Crashes(app.store()));
    Optional<AssignmentFile.Opened> assignment =
        opening.assignment(file.isPresent() ? file : AssignmentFile.ownJar());
    if (assignment.isEmpty()) {
      opening.prepare();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(app.disk()::drain));
    SwingUtilities.invokeLater(
        () -> {
          Theme.install(app.preferences().get(Setting.DARK));
          new MainWindow(app, assignment, opening::firstPlace).setVisible(true);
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
