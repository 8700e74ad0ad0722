package hangman.desktop;

import hangman.play.settings.Place;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The window's screens, in the order of their tabs. */
enum Tab {
  PLAY(Place.PLAY),
  FRIENDS(Place.FRIENDS),
  CLASS(Place.CLASS),
  COMPUTER(Place.COMPUTER),
  LISTS(null),
  STATISTICS(null),
  SETTINGS(null),
  HELP(null),
  ABOUT(null);

  /** Null for a screen on which nothing is played. */
  final @Nullable Place place;

  Tab(@Nullable Place place) {
    this.place = place;
  }

  static Tab of(Place place) {
    return valueOf(place.name());
  }

  /** The others are reached from the menus. */
  boolean hasButton() {
    return this != HELP && this != ABOUT;
  }

  String key() {
    return "tab." + name().toLowerCase(Locale.ROOT);
  }
}
