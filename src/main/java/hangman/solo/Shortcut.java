package hangman.solo;

import hangman.game.Motif;
import java.nio.file.Path;
import java.util.Optional;

/** What a desktop shortcut asks the window to open with; it holds for that run only. */
public record Shortcut(Optional<Motif> picture, Optional<String> pack, Optional<Path> words) {
  public static final Shortcut NONE =
      new Shortcut(Optional.empty(), Optional.empty(), Optional.empty());
}
