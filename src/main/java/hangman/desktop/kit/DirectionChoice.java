package hangman.desktop.kit;

import hangman.engine.Background;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.solo.Library;
import hangman.text.Wording;
import hangman.words.ListSides;
import java.util.List;
import java.util.Optional;

/** Chooses which way round a list is played. It shows only for a user's list that has two ways. */
public final class DirectionChoice {
  private final Library library;
  private final Preferences preferences;
  private final Background disk;
  private final Setting<String> list;
  private final Choice<Boolean> swapped = new Choice<>("direction", List.of(), this::label);
  private Background.Job loading = Background.Job.NONE;
  private ListSides sides = ListSides.UNNAMED;
  private String shownId = "";

  /** {@code list} is the setting that names the list, beside which the direction is kept. */
  public DirectionChoice(
      Library library, Preferences preferences, Background disk, Setting<String> list) {
    this.library = library;
    this.preferences = preferences;
    this.disk = disk;
    this.list = list;
    swapped.onChoice(value -> preferences.setSwapped(list, value)).setVisible(false);
  }

  /** Its value says whether the clues are guessed. */
  public Choice<Boolean> control() {
    return swapped;
  }

  /** The id under which a list is loaded in the direction that is chosen for it. */
  public String applyTo(String id) {
    return id.equals(preferences.get(list)) ? preferences.listToPlay(list) : id;
  }

  /** Catches up with the settings, and reads the list only if it is another. */
  public void follow() {
    if (shownId.equals(preferences.get(list))) {
      swapped.select(preferences.isSwapped(list));
    } else {
      showFor(preferences.get(list));
    }
  }

  /** Reads a list afresh, since it may have been edited. */
  public void showFor(String id) {
    boolean own = Library.ownName(id).isPresent();
    swapped.setVisible(swapped.isVisible() && id.equals(shownId));
    shownId = id;
    loading.drop();
    if (own) {
      loading = disk.run(() -> library.load(id, false).flatMap(ListSides::of), this::offer);
    }
  }

  /** A list that has lost its clues while it was turned round can still be turned back. */
  private void offer(Optional<ListSides> found) {
    sides = found.orElse(ListSides.UNNAMED);
    swapped.setValues(List.of(false, true));
    swapped.select(preferences.isSwapped(list));
    swapped.setVisible(found.isPresent() || swapped.value());
  }

  /** As on a dictionary, the arrow goes from the language that is given to the one to be found. */
  private String label(boolean cluesGuessed) {
    if (!sides.areNamed()) {
      return Messages.get(cluesGuessed ? "direction.clues" : "direction.words");
    }
    String words = Wording.language(sides.wordLanguage());
    String clues = Wording.language(sides.clueLanguage());
    return cluesGuessed ? words + " → " + clues : clues + " → " + words;
  }
}
