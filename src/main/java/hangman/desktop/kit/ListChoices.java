package hangman.desktop.kit;

import hangman.desktop.drawing.PackPicker;
import hangman.engine.Background;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.solo.Library;
import hangman.text.Wording;
import hangman.words.Pack;
import hangman.words.PicturePack;
import hangman.words.WordList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes and fills the drop-downs of packs and the user's lists. */
public final class ListChoices {
  private final Library library;
  private final Preferences preferences;
  private final Background disk;

  public ListChoices(Library library, Preferences preferences, Background disk) {
    this.preferences = preferences;
    this.library = library;
    this.disk = disk;
  }

  /** It starts with one list alone; {@link #refresh} fetches the others. */
  public Choice<String> startingWith(String listId) {
    return new Choice<>("list.choice", List.of(listId), this::label);
  }

  /** The choice of direction for the list that a setting names. */
  public DirectionChoice directionOf(Setting<String> list) {
    return new DirectionChoice(library, preferences, disk, list);
  }

  /** Loads a list that was chosen; there is none if it has gone. */
  public Background.Job load(String id, boolean exactAccents, Consumer<Optional<WordList>> then) {
    return disk.run(() -> library.load(id, exactAccents), then);
  }

  /** Beside words in another language, an English pack says that it is one. */
  private String label(String id) {
    String name = Wording.nameOfList(id);
    return Pack.named(id)
        .filter(
            pack ->
                pack.isEnglish()
                    && !pack.language().equals(preferences.get(Setting.WORDS_LANGUAGE)))
        .map(pack -> Messages.get("pack.in", name, Wording.language(pack.language())))
        .orElse(name);
  }

  /**
   * Offers the lists now on disk and {@code more}; {@code wanted} is selected if it is among them.
   * The picture packs are too many to list, so the last entry opens a picker.
   */
  public void refresh(Choice<String> choice, List<String> more, Supplier<String> wanted) {
    disk.run(
        library::ids,
        ids -> {
          String selected = wanted.get();
          String usual = Library.idOfEveryday(preferences.get(Setting.WORDS_LANGUAGE));
          Set<String> offered =
              new LinkedHashSet<>(ids.stream().filter(id -> !Library.isBundled(id)).toList());
          offered.add(usual);
          offered.addAll(ids);
          offered.addAll(more);
          if (PicturePack.named(selected).isPresent()
              || Library.languageOfAny(selected).isPresent()) {
            offered.add(selected);
          }
          choice.setValues(List.copyOf(offered));
          choice.select(usual).select(selected);
          choice.endWith(
              Messages.get("pictures.offer"),
              then ->
                  PackPicker.open(
                      choice, choice.value(), preferences.get(Setting.WORDS_LANGUAGE), then));
        });
  }
}
