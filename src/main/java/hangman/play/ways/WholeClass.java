package hangman.play.ways;

import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import java.util.List;

/** The whole class, as the first side, against the picture. */
public record WholeClass() implements ClassGame {

  @Override
  public String id() {
    return "WHOLE_CLASS";
  }

  @Override
  public List<String> sides(Preferences chosen) {
    return List.of(Messages.get("class.everyone"), Messages.get("class.picture"));
  }
}
