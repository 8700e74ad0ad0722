package hangman.desktop;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Theme;
import hangman.desktop.picture.Icons;
import hangman.desktop.picture.Picture;
import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.match.Clues;
import hangman.match.Event;
import hangman.match.Goal;
import hangman.match.MatchEngine;
import hangman.match.MatchLog;
import hangman.match.Mode;
import hangman.match.Plan;
import hangman.match.Services;
import hangman.match.Words;
import hangman.places.Seats;
import hangman.settings.Place;
import hangman.settings.Preferences;
import hangman.settings.Setting;
import hangman.text.Messages;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JFrame;

/** The one frame. */
final class MainWindow extends JFrame {
  private final HeldKeys heldKeys = new HeldKeys();
  private final Preferences preferences;
  private final Seats seats;
  private final Screens screens;

  MainWindow(App app, Supplier<Place> firstPlace) {
    preferences = app.preferences();
    seats = app.seats();
    Sizing sizing = new Sizing(this, preferences);
    sizing.restore();
    suitPicture();
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    Menus menus = new Menus(preferences);
    setJMenuBar(menus);
    screens = new Screens(app);
    setContentPane(screens);
    screens.open(Tab.of(firstPlace.get()));
    heldKeys.install();
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            // The projector view opens the native window again.
            removeWindowListener(this);
            screens.onCurrent(Screen::focus);
            screens.afterFirstPaint(() -> finish(app, menus, sizing));
          }
        });
  }

  /** What the first sight of the game can do without. */
  private void finish(App app, Menus menus, Sizing sizing) {
    app.thinking().execute(() -> rehearse(app.services()));
    app.disk().execute(seats::load);
    app.disk()
        .run(
            () -> seats.desk().draft().load(),
            draft -> draft.ifPresent(kept -> screens.offerDraft()));
    menus.fill(screens, this::dispose);
    sizing.follow();
    setTransferHandler(new ListDrop(screens::lists));
    FullScreen fullScreen = new FullScreen(this, super::dispose);
    preferences.watch(Setting.PICTURE, this::suitPicture);
    preferences.watch(
        Setting.PROJECTOR,
        () -> {
          fullScreen.set(preferences.get(Setting.PROJECTOR));
          preferences.set(Setting.WAS_PROJECTING, preferences.get(Setting.PROJECTOR));
          screens.onCurrent(Screen::focus);
        });
    preferences.watch(
        Setting.DARK,
        () -> {
          Theme.install(preferences.get(Setting.DARK));
          Theme.restyle();
        });
    preferences.setForThisRun(
        Setting.PROJECTOR,
        preferences.get(Setting.PLACE) == Place.CLASS && preferences.get(Setting.WAS_PROJECTING));
  }

  /** Plays a round unseen, so that the player's first key does not pay for linking the code. */
  private static void rehearse(Services services) {
    Plan plan =
        new Plan(
            Mode.FRIENDS,
            List.of("", ""),
            Rules.STANDARD,
            false,
            Words.SET_BY_PEOPLE,
            Clues.ALWAYS,
            Goal.ENDLESS,
            0);
    MatchEngine match = new MatchEngine(new MatchLog(plan), services);
    match.open(new Event.Typed(Alphabets.ENGLISH, "ab", ""));
    for (String letter : List.of("a", "z", "z", "b")) {
      match.guess(letter);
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
    preferences.set(Setting.WAS_PROJECTING, false);
    screens.close();
    seats.close();
    super.dispose();
  }
}
