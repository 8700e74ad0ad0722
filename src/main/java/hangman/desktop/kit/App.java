package hangman.desktop.kit;

import hangman.engine.GameEngine;
import hangman.game.Round;
import hangman.solo.Dealer;
import hangman.solo.Library;
import hangman.store.Store;
import hangman.text.Wording;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** What every screen shares. The store and the library block, so they are used on {@code disk}. */
public record App(
    GameEngine engine,
    Preferences preferences,
    Notices notices,
    Store store,
    Library library,
    Dealer dealer,
    Workers thinking,
    Workers disk) {

  /** Reads the settings, so it is called before the event thread starts. */
  public static App open(Path home, SplittableRandom random) {
    Notices notices = new Notices();
    Store store = new Store(home, problem -> notices.post(Wording.of(problem)));
    Workers thinking = Workers.forThinking();
    Workers disk = Workers.forDisk();
    Preferences preferences =
        new Preferences(
            store.settings().load(),
            (key, value) -> disk.run(() -> store.settings().save(key, value)));
    Dealer dealer = new Dealer(store.decks()::deal, random.split());
    return new App(
        new GameEngine(thinking, random),
        preferences,
        notices,
        store,
        new Library(store),
        dealer,
        thinking,
        disk);
  }

  public boolean animates() {
    return preferences.get(Setting.ANIMATE);
  }

  /** Adds a finished round to the history. */
  public void record(String mode, String listId, Round round, boolean won) {
    disk.run(() -> library.record(mode, listId, round, won));
  }
}
