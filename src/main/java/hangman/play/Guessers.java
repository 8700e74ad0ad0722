package hangman.play;

import hangman.game.Alphabet;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.players.Guesser;
import hangman.players.Knowledge;
import hangman.solo.Library;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The chosen guesser for each alphabet, knowing what is bundled and the player's own lists. */
public final class Guessers implements Function<Alphabet, Guesser> {
  private final Library library;
  private final Preferences preferences;
  private Map.@Nullable Entry<Alphabet, Knowledge> latest;

  public Guessers(Library library, Preferences preferences) {
    this.library = library;
    this.preferences = preferences;
  }

  @Override
  public Guesser apply(Alphabet alphabet) {
    return knowledge(alphabet).guesser(preferences.get(Setting.GUESSER));
  }

  public Knowledge knowledge(Alphabet alphabet) {
    if (latest == null || !latest.getKey().equals(alphabet)) {
      latest =
          Map.entry(alphabet, Knowledge.bundled(alphabet, () -> library.wordsIn(alphabet.tag())));
    }
    return latest.getValue();
  }

  /** The player's lists may have changed. */
  public void forget() {
    latest = null;
  }
}
