package hangman.desktop;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Dealing;
import hangman.desktop.kit.Preferences;
import hangman.desktop.kit.Setting;
import hangman.solo.Deal;
import hangman.solo.Level;
import hangman.solo.Shortcut;
import hangman.text.ListWording;
import hangman.text.Wording;
import hangman.words.ListException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Reads the settings and deals the first round on other threads, while Swing starts. */
final class Opening {
  private final Shortcut shortcut;
  private final FutureTask<App> app;
  private final FutureTask<Deal> deal = new FutureTask<>(this::dealFirst);

  Opening(Path home, Shortcut shortcut, SplittableRandom random) {
    this.shortcut = shortcut;
    app = new FutureTask<>(() -> App.open(home, random));
    new Thread(app, "hangman-opening").start();
  }

  App app() {
    return await(app);
  }

  /** Starts the deal, once it is known that there is a display to show it on. */
  void deal() {
    shortcut
        .picture()
        .ifPresent(motif -> app().preferences().setForThisRun(Setting.PICTURE, motif));
    app().disk().run(deal);
  }

  /** Waits for the deal; the window is not yet on show, so nothing can be seen to stall. */
  Deal firstDeal() {
    return await(deal);
  }

  private Deal dealFirst() {
    App opened = app();
    Preferences preferences = opened.preferences();
    Optional<String> asked = listAskedFor(opened);
    asked.ifPresent(id -> preferences.setForThisRun(Setting.LIST, id));
    if (asked.isPresent() && preferences.get(Setting.LEVEL) == Level.EVIL) {
      preferences.setForThisRun(Setting.LEVEL, Level.MIXED);
    }
    return Dealing.next(opened, preferences.get(Setting.LIST), preferences.get(Setting.LEVEL))
        .get();
  }

  /** A shortcut has no terminal, so what is wrong with it is said in the window. */
  private Optional<String> listAskedFor(App opened) {
    try {
      if (shortcut.words().isPresent()) {
        return Optional.of(opened.library().open(shortcut.words().get()));
      }
    } catch (ListException e) {
      opened.notices().post(ListWording.of(e));
    }
    if (shortcut.pack().isEmpty()) {
      return Optional.empty();
    }
    Optional<String> found = opened.library().find(shortcut.pack().get());
    if (found.isEmpty()) {
      opened.notices().post(Wording.unknownPack(shortcut.pack().get(), opened.library()));
    }
    return found;
  }

  private static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
