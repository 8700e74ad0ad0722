package hangman.desktop.gallery;

import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.play.gallery.GalleryFilter;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.text.Wording;
import hangman.words.Cefr;
import hangman.words.CorePack;
import java.util.List;
import javax.swing.JPanel;

/** The gallery's language, level and language of clues, each of which is a setting. */
final class FilterBar extends JPanel {
  FilterBar(Preferences preferences, Runnable changed, Runnable afterPopup) {
    super(
        Ui.grid("insets 0, gap 8 0, flowy, wrap 2, fillx", "[fill, grow][fill, grow][fill, grow]"));
    GalleryFilter filter = GalleryFilter.of(preferences);
    List<Choice<?>> choices =
        List.of(
            languages("gallery.language", filter.language())
                .onChoice(tag -> preferences.set(Setting.GALLERY_LANGUAGE, tag)),
            new Choice<>(
                    "gallery.level",
                    List.of(Cefr.values()),
                    level -> Messages.get("gallery.level." + level.id()))
                .select(filter.level())
                .onChoice(level -> preferences.set(Setting.GALLERY_LEVEL, level)),
            languages("gallery.clues", filter.cluesIn())
                .onChoice(tag -> preferences.set(Setting.GALLERY_CLUES, tag)));
    for (Choice<?> choice : choices) {
      choice.onChoice(value -> changed.run()).findByLetter();
      choice.afterPopup(afterPopup);
      add(Ui.styled(Ui.labelFor(choice), "muted"), "gapleft 2, wmin 0");
      add(choice, "wmin 60");
    }
  }

  private static Choice<String> languages(String key, String selected) {
    return new Choice<>(key, Wording.byName(CorePack.languages()), Wording::language)
        .select(selected);
  }
}
