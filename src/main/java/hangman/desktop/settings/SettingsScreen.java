package hangman.desktop.settings;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Ui;
import hangman.game.Rules;
import hangman.text.Messages;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The settings. Each takes effect at once, or from the next round if it changes the rules. */
public final class SettingsScreen extends Screen {
  public SettingsScreen(App app) {
    super(app);
    JPanel game = section("settings.game");
    addRow(game, choice("settings.lives", Setting.LIVES, lives(), String::valueOf));
    addRow(game, either("settings.rules", Setting.STRICT));
    addRow(game, either("settings.accents", Setting.EXACT_ACCENTS));
    game.add(Note.of("settings.game.note", 4, "muted"), "span, growx");
    JPanel look = section("settings.look");
    addRow(look, either("settings.theme", Setting.DARK));
    addRow(look, either("settings.animation", Setting.ANIMATE));
    JPanel page =
        Ui.panel("insets 16, gap 14, fill", "[0:0, grow, fill][0:0, grow, fill]", "[top]");
    page.add(game, "sgy");
    page.add(look, "sgy");
    show(page);
  }

  private static List<Integer> lives() {
    return IntStream.rangeClosed(Rules.MIN_LIVES, Rules.MAX_LIVES).boxed().toList();
  }

  private static JPanel section(String key) {
    JPanel card = Ui.card("insets 20, wrap 2, fillx, gap 10 8", "[][grow, fill]", "");
    card.add(Ui.label(Messages.get(key), "title"), "span");
    return card;
  }

  private static void addRow(JPanel section, JComponent control) {
    section.add(Ui.labelFor(control));
    section.add(control, "wmin 60");
  }

  private Choice<Boolean> either(String key, Setting<Boolean> setting) {
    return choice(key, setting, List.of(false, true), on -> Messages.get(key + "." + on));
  }

  private <T> Choice<T> choice(
      String key, Setting<T> setting, List<T> values, Function<T, String> labels) {
    return new Choice<>(key, values, labels).boundTo(app.preferences(), setting);
  }
}
