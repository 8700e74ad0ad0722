package hangman.desktop.settings;

import hangman.desktop.board.Form;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.game.Motif;
import hangman.game.Rules;
import hangman.text.Messages;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The settings. Each takes effect at once, or from the next round if it changes the rules. */
public final class SettingsScreen extends Screen {
  public SettingsScreen(App app) {
    super(app);
    Form form = new Form(app);
    form.setTitle(Messages.get("tab.settings"));
    List<Integer> lives = IntStream.rangeClosed(Rules.MIN_LIVES, Rules.MAX_LIVES).boxed().toList();
    form.addRow(choice("settings.lives", Setting.LIVES, lives, String::valueOf));
    form.addRow(either("settings.rules", Setting.STRICT));
    form.addRow(either("settings.accents", Setting.EXACT_ACCENTS));
    form.addRow(
        choice(
            "settings.picture",
            Setting.PICTURE,
            List.of(Motif.values()),
            motif -> Messages.get("settings.picture." + motif.id())));
    form.addRow(either("settings.theme", Setting.DARK));
    form.addRow(
        choice(
            "settings.textSize",
            Setting.TEXT_SIZE,
            List.of(100, 125, 150, 175, 200),
            percent -> percent + "%"));
    form.addRow(either("settings.animation", Setting.ANIMATE));
    form.addWide(Note.of("settings.note", 1, "muted"));
    app.preferences().watch(Setting.PICTURE, form::repaint);
    show(form);
  }

  private Choice<Boolean> either(String key, Setting<Boolean> setting) {
    return choice(key, setting, List.of(false, true), on -> Messages.get(key + "." + on));
  }

  private <T> Choice<T> choice(
      String key, Setting<T> setting, List<T> values, Function<T, String> labels) {
    return new Choice<>(key, values, labels).boundTo(app.preferences(), setting);
  }
}
