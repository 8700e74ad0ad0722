package hangman.desktop;

import java.util.Locale;

/** The window's screens, in the order of their tabs. */
enum Tab {
  PLAY(Place.LEFT),
  FRIENDS(Place.LEFT),
  TEAMS(Place.LEFT),
  COMPUTER(Place.LEFT),
  ARENA(Place.LEFT),
  LISTS(Place.RIGHT),
  STATISTICS(Place.RIGHT),
  SETTINGS(Place.RIGHT),
  HELP(Place.MENU),
  ABOUT(Place.MENU);

  /** Where a screen is reached from. */
  enum Place {
    LEFT,
    RIGHT,
    MENU
  }

  final Place place;

  Tab(Place place) {
    this.place = place;
  }

  String key() {
    return "tab." + name().toLowerCase(Locale.ROOT);
  }
}
