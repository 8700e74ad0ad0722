package hangman.desktop.solo;

import hangman.desktop.kit.Notices;
import hangman.desktop.kit.Screen;
import hangman.play.daily.DailyPlay;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.time.LocalDate;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The Play place: one word after another, and a click away the daily word. */
public final class PlayPlace extends Screen {
  private final Preferences preferences;
  private final Notices notices;
  private final Supplier<DailyPlay> days;
  private final SoloScreen solo;
  private @Nullable DailyScreen daily;
  private Screen shown;

  /** {@code makeSolo} builds the usual screen, given its way to the daily word. */
  public PlayPlace(
      Preferences preferences,
      Notices notices,
      Function<Runnable, SoloScreen> makeSolo,
      Supplier<DailyPlay> days) {
    this.preferences = preferences;
    this.notices = notices;
    this.days = days;
    solo = makeSolo.apply(() -> playDay(days.get().today()));
    shown = solo;
    showScreen(solo);
    if (!preferences.get(Setting.DAY_UNDER_WAY).isEmpty() && days.get().wasUnderWay()) {
      playDay(days.get().today());
    }
  }

  public void playWordsOf(String listId) {
    leaveDay();
    solo.playWordsOf(listId);
  }

  public void playDay(LocalDate date) {
    if (daily == null) {
      daily = new DailyScreen(days.get(), preferences, notices::post, this::leaveDay);
    }
    turnTo(daily);
    days.get().open(date);
  }

  private void leaveDay() {
    if (shown != solo) {
      days.get().putAside();
      turnTo(solo);
    }
  }

  private void turnTo(Screen next) {
    if (next != shown) {
      shown = next;
      showScreen(next);
      next.enter();
      focus();
    }
  }

  @Override
  public void enter() {
    if (preferences.get(Setting.YOUNG) || (shown != solo && days.get().isInAnotherLanguage())) {
      leaveDay();
    }
    shown.enter();
  }
}
