package hangman.desktop.kit;

import hangman.game.Rules;
import hangman.players.EvilSetter;
import hangman.solo.Deal;
import hangman.solo.Level;
import hangman.solo.Library;
import hangman.text.Messages;
import hangman.text.Wording;
import hangman.words.Pack;
import hangman.words.WordList;
import java.util.Optional;
import java.util.function.Supplier;

/** Deals the window's rounds from a list. */
public final class Dealing {
  private Dealing() {}

  /**
   * Work for the disk thread. If the list has nothing to deal it says so, and deals an everyday
   * word.
   */
  public static Supplier<Deal> next(App app, String listId, Level level) {
    Rules rules = app.preferences().rules();
    boolean exact = app.preferences().get(Setting.EXACT_ACCENTS);
    return () -> {
      Optional<WordList> list = app.library().load(listId, exact);
      Optional<Deal> deal =
          list.isEmpty() ? Optional.empty() : app.dealer().deal(list.get(), level, 0, rules);
      if (deal.isPresent()) {
        return deal.get();
      }
      String reason =
          list.isPresent()
              ? "solo.unplayable"
              : listId.equals(Library.MISSED) ? "solo.empty" : "solo.gone";
      app.notices().post(Messages.get(reason, Wording.nameOfList(listId)));
      return app.dealer().deal(Pack.EVERYDAY.load(exact), level, 0, rules).orElseThrow();
    };
  }

  /** What stands above the puzzle until its clue is shown. */
  public static String caption(Deal deal) {
    if (deal.round().setter() instanceof EvilSetter) {
      return Messages.get("evil.intro");
    }
    if (deal.offLevel()) {
      return Messages.get("solo.offLevel");
    }
    return Wording.nameOfList(deal.listId())
        + " · "
        + Messages.count("solo.letters", deal.round().board().letterCount());
  }
}
