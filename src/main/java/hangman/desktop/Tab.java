package hangman.desktop;

import java.util.Locale;

/** The window's screens, in the order of their tabs. */
enum Tab {
  PLAY,
  FRIENDS,
  COMPUTER,
  ARENA,
  LISTS,
  STATISTICS,
  SETTINGS;

  String key() {
    return "tab." + name().toLowerCase(Locale.ROOT);
  }
}
