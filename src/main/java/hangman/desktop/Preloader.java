package hangman.desktop;

import hangman.game.Assets;
import java.lang.reflect.Constructor;

/**
 * Loads the classes that the first window needs, on the core that would otherwise idle while the
 * event thread builds it. The list is only a hint: src/data/preload.sh refreshes it.
 */
final class Preloader extends Thread {
  Preloader() {
    super("hangman-preload");
    setDaemon(true);
  }

  @Override
  public void run() {
    for (String name : Assets.text("preload.txt").split("\n", -1)) {
      try {
        // Not initialised, which could deadlock with the event thread; asking for members verifies
        // it.
        Class<?> loaded = Class.forName(name, false, Preloader.class.getClassLoader());
        if (loaded.getClassLoader() != null) {
          Constructor<?>[] unused = loaded.getConstructors();
        }
      } catch (ClassNotFoundException | LinkageError onAnotherPlatform) {
        // The list was made on one Java and one system.
      }
    }
  }
}
