package hangman.desktop;

import com.formdev.flatlaf.FlatLaf;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Preferences;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Theme;
import hangman.desktop.picture.Icons;
import hangman.desktop.picture.Picture;
import hangman.solo.Deal;
import hangman.text.Messages;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.Supplier;
import javax.swing.JFrame;

/** The one frame. */
final class MainWindow extends JFrame {
  private final HeldKeys heldKeys = new HeldKeys();
  private final Preferences preferences;
  private final Screens screens;

  MainWindow(App app, Supplier<Deal> firstDeal) {
    preferences = app.preferences();
    Sizing sizing = new Sizing(this, preferences);
    sizing.restore();
    suitPicture();
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    Menus menus = new Menus(preferences);
    setJMenuBar(menus);
    screens = new Screens(app, firstDeal);
    setContentPane(screens);
    screens.open(Tab.PLAY);
    heldKeys.install();
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            screens.onCurrent(Screen::focus);
            screens.afterFirstPaint(() -> finish(menus, sizing));
          }
        });
  }

  /** What the first sight of the game can do without. */
  private void finish(Menus menus, Sizing sizing) {
    menus.fill(screens, this::dispose);
    sizing.follow();
    setTransferHandler(new ListDrop(screens::lists));
    FullScreen fullScreen = new FullScreen(this, super::dispose);
    preferences.watch(Setting.PICTURE, this::suitPicture);
    preferences.watch(
        Setting.PROJECTOR,
        () -> {
          fullScreen.set(preferences.get(Setting.PROJECTOR));
          screens.onCurrent(Screen::focus);
        });
    preferences.watch(
        Setting.DARK,
        () -> {
          Theme.install(preferences.get(Setting.DARK));
          FlatLaf.updateUI();
        });
  }

  private void suitPicture() {
    Messages.suit(preferences.get(Setting.PICTURE));
    setTitle(Messages.get("title"));
    setIconImages(Icons.of(Picture.chosen(preferences)));
  }

  @Override
  public void dispose() {
    heldKeys.uninstall();
    screens.close();
    super.dispose();
  }
}
