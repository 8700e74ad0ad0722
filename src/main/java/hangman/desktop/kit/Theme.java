package hangman.desktop.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;

/** Installs FlatLaf with the game's colours. */
public final class Theme {
  static {
    // FlatLaf would unpack a native library into the temp folder, which lab machines block.
    if (System.getProperty("flatlaf.useNativeLibrary") == null) {
      System.setProperty("flatlaf.useNativeLibrary", "false");
    }
    FlatLaf.registerCustomDefaultsSource("hangman.themes");
  }

  private Theme() {}

  public static void install(boolean dark) {
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
  }

  /**
   * Applies a new theme or zoom; not at once, since the control that asked is still using its old
   * look.
   */
  public static void restyle() {
    FlatLaf.updateUILater();
  }
}
