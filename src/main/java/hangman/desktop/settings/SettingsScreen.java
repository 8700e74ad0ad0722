package hangman.desktop.settings;

import hangman.desktop.board.Form;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.game.Motif;
import hangman.game.Rules;
import hangman.match.Clues;
import hangman.places.UsualWords;
import hangman.settings.Preferences;
import hangman.settings.Setting;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The settings. Each takes effect at once, or from the next match if it changes the rules. */
public final class SettingsScreen extends Screen {
  private final Preferences preferences;

  public SettingsScreen(Preferences preferences) {
    this.preferences = preferences;
    Form form = new Form(preferences);
    form.setTitle(Messages.get("tab.settings"));
    List<Integer> lives = IntStream.rangeClosed(Rules.MIN_LIVES, Rules.MAX_LIVES).boxed().toList();
    form.addRow(
        new Choice<>(
                "settings.young", List.of(false, true), on -> Messages.get("settings.young." + on))
            .select(preferences.get(Setting.YOUNG))
            .onChoice(young -> UsualWords.setYoung(preferences, young)));
    form.addRow(choice("settings.lives", Setting.LIVES, lives, String::valueOf));
    form.addRow(either("settings.rules", Setting.STRICT));
    form.addRow(either("settings.accents", Setting.EXACT_ACCENTS));
    form.addRow(choice("settings.clues", Setting.CLUES, List.of(Clues.values()), Wording::of));
    form.addRow(choice("settings.picture", Setting.PICTURE, List.of(Motif.values()), Wording::of));
    form.addRow(either("settings.theme", Setting.DARK));
    form.addRow(either("settings.letters", Setting.SMALL_LETTERS));
    form.addRow(
        choice(
            "settings.textSize",
            Setting.TEXT_SIZE,
            List.of(100, 125, 150, 175, 200),
            percent -> percent + "%"));
    form.addRow(either("settings.animation", Setting.ANIMATE));
    form.addWide(Note.of("settings.note", 2, "muted"));
    preferences.watch(Setting.PICTURE, form::repaint);
    preferences.watch(Setting.YOUNG, form::repaint);
    show(form);
  }

  private Choice<Boolean> either(String key, Setting<Boolean> setting) {
    return choice(key, setting, List.of(false, true), on -> Messages.get(key + "." + on));
  }

  private <T> Choice<T> choice(
      String key, Setting<T> setting, List<T> values, Function<T, String> labels) {
    return new Choice<>(key, values, labels).boundTo(preferences, setting);
  }
}
