package hangman.desktop;

import hangman.game.Assets;
import hangman.game.GameJar;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads classes before they are needed. */
final class Preloader extends Thread {

  Preloader() {
    super("hangman-preload");
    setDaemon(true);
  }

  /**
   * Loads the classes that the first window needs, on the core that would otherwise idle while the
   * event thread builds it. The list is only a hint: src/data/preload.sh refreshes it.
   */
  @Override
  public void run() {
    for (String name : Assets.text("preload.txt").split("\n", -1)) {
      load(name, true);
    }
  }

  /**
   * Loads the rest of the window's code, once the first puzzle shows. If the JAR is then replaced,
   * moves and lists are still saved, and the window can still ask for a restart.
   */
  static void loadTheRest(GameJar jar) {
    Pattern wanted = Pattern.compile("(hangman/(?!cli/)|com/formdev/|net/miginfocom/).*\\.class");
    try (ZipFile zip = new ZipFile(jar.file())) {
      zip.stream()
          .map(ZipEntry::getName)
          .filter(wanted.asMatchPredicate())
          .forEach(entry -> load(entry.replace(".class", "").replace('/', '.'), false));
    } catch (IOException alreadyReplaced) {
      // Nothing more can be loaded.
    }
  }

  private static void load(String name, boolean verify) {
    try {
      // Not initialised, which could deadlock with the event thread.
      Class<?> loaded = Class.forName(name, false, Preloader.class.getClassLoader());
      if (verify && loaded.getClassLoader() != null) {
        // Asking for its members verifies it.
        Constructor<?>[] unused = loaded.getConstructors();
      }
    } catch (ClassNotFoundException | LinkageError onAnotherPlatform) {
      // Some classes belong to one Java or one system.
    }
  }
}
