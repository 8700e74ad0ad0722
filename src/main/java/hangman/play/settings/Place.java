package hangman.play.settings;

import java.util.Locale;

/** Where a match is played, named for who is playing. */
public enum Place {
  PLAY,
  FRIENDS,
  CLASS,
  COMPUTER;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
