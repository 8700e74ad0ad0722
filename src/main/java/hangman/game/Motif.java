package hangman.game;

import java.util.Locale;

/**
 * The pictures by name. Each but the first has wording of its own: keys such as {@code
 * title@snowman}.
 */
public enum Motif {
  GALLOWS,
  SNOWMAN;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
