package hangman.desktop;

import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Installs Caciocavallo's screen in memory, which must happen before any Swing class loads. */
public class VirtualScreen implements LauncherSessionListener {
  @Override
  public void launcherSessionOpened(LauncherSession session) {
    System.setProperty("cacio.managed.screensize", "1280x800");
    try {
      Class.forName("com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension");
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
