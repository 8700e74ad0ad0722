package hangman;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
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
    Method main = Class.forName("hangman.Main").getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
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
