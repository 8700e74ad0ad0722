package hangman.desktop;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Preferences;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Theme;
import hangman.desktop.picture.Icons;
import hangman.desktop.picture.Picture;
import hangman.engine.Background;
import hangman.engine.GameEngine;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Alphabets;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.solo.Deal;
import hangman.text.Messages;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.SplittableRandom;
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
            screens.afterFirstPaint(() -> finish(app, menus, sizing));
          }
        });
  }

  /** What the first sight of the game can do without. */
  private void finish(App app, Menus menus, Sizing sizing) {
    app.thinking().run(MainWindow::rehearse);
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
          Theme.restyle();
        });
  }

  /** Plays a round unseen, so that the player's first key does not pay for linking the code. */
  private static void rehearse() {
    GameEngine engine = new GameEngine(Background.INLINE, new SplittableRandom());
    Secret secret = Secret.of("ab", Alphabets.ENGLISH, Rules.STANDARD);
    engine.play(
        GameState.of(Round.start(secret, Alphabets.ENGLISH, Rules.STANDARD, ""), Score.NONE));
    for (String letter : List.of("a", "z", "z", "b")) {
      engine.guess(letter);
    }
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
