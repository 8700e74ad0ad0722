package hangman.game;

import java.util.List;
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

  /** The one that a click changes this to. */
  public Motif next() {
    List<Motif> all = List.of(values());
    return all.get((all.indexOf(this) + 1) % all.size());
  }
}
