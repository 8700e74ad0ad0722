package hangman;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import javax.swing.JOptionPane;

/** The JAR's entry point. It is compiled for Java 8, so that an old Java can say what is wrong. */
public final class Launcher {
  private static final int NEEDED = 17;

  private Launcher() {}

  public static void main(String[] args) throws Throwable {
    String version = System.getProperty("java.specification.version", "");
    if (version.startsWith("1.") || Integer.parseInt(version) < NEEDED) {
      refuse(version.replaceFirst("^1\\.", ""), args.length == 0);
      System.exit(1);
    }
    Method main = Class.forName("hangman.Main", true, loader()).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /**
   * Java ends a JAR's address at the first "!/", so under a folder whose name ends in "!" it finds
   * none of the JAR's resources. A loader that is given the address with "!" escaped finds them
   * all.
   */
  private static ClassLoader loader() throws MalformedURLException {
    ClassLoader usual = ClassLoader.getSystemClassLoader();
    String jar = Launcher.class.getProtectionDomain().getCodeSource().getLocation().toString();
    if (!jar.contains("!/")) {
      return usual;
    }
    URL[] escaped = {URI.create(jar.replace("!", "%21")).toURL()};
    ClassLoader loader = new URLClassLoader(escaped, usual.getParent());
    // Swing looks for FlatLaf's classes there, and later threads inherit it.
    Thread.currentThread().setContextClassLoader(loader);
    return loader;
  }

  private static void refuse(String version, boolean wantsWindow) {
    String message =
        "Hangman needs Java "
            + NEEDED
            + " or newer, and this is Java "
            + version
            + ".\nInstall a newer Java, then open Hangman again.";
    System.err.println(message);
    if (wantsWindow && !GraphicsEnvironment.isHeadless()) {
      try {
        JOptionPane.showMessageDialog(null, message, "Hangman", JOptionPane.ERROR_MESSAGE);
      } catch (AWTError | LinkageError noDisplay) {
        // The message is on standard error already.
      }
    }
  }
}
