package hangman.desktop.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Installs FlatLaf with the game's colours. */
public final class Theme {
  static {
    // FlatLaf would unpack a native library into the temp folder, which lab machines block.
    if (System.getProperty("flatlaf.useNativeLibrary") == null) {
      System.setProperty("flatlaf.useNativeLibrary", "false");
    }
    FlatLaf.registerCustomDefaultsSource("hangman.themes");
  }

  /** How many times the theme or the zoom has changed. */
  private static int changes;

  private Theme() {}

  public static void install(boolean dark) {
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
  }

  /**
   * Applies a new theme or zoom; not at once, since the control that asked is still using its old
   * look.
   */
  public static void restyle() {
    changes++;
    FlatLaf.updateUILater();
  }

  /**
   * Gives a page every change that it missed while out of the window, even before its first
   * showing.
   */
  public static void catchUp(JComponent page) {
    if (changes > 0 && !Integer.valueOf(changes).equals(page.getClientProperty(Theme.class))) {
      page.putClientProperty(Theme.class, changes);
      SwingUtilities.updateComponentTreeUI(page);
    }
  }
}
